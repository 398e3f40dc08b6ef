"""Derives seeds/lab_chart_pairs.csv: which chart items can be copies of which lab items.

    python scripts/build_crosswalk.py FOLDER

FOLDER is the open MIMIC-III demo. The pairs come from its two item dictionaries alone; its events only check them.
"""

import re
from collections import defaultdict
from pathlib import Path

import click
import duckdb

SEED = Path(__file__).parents[1] / "seeds" / "lab_chart_pairs.csv"

# Words about the specimen, the timing or the method. Equal time and value tell those apart later.
QUALIFIERS = re.compile(
    r"\(.*\)|\b(arterial|art|mixed|mix|central|venous|abg|urine|whole blood|serum|differential|calculated|measured"
    r"|functional|count|peak|random|trough|pre|post)\b"
)

# A lab's normalised label, and the other names under which the bedside systems chart it.
SYNONYMS = {
    "acetaminophen": ["tylenol"],
    "alanine aminotransferase": ["alt", "sgpt"],
    "alkaline phosphatase": ["alk phosphate", "alkaline phosphate"],
    "asparate aminotransferase": ["ast", "sgot"],
    "atypical lymphocytes": ["atyps"],
    "base excess": ["be"],
    "basophils": ["basos"],
    "bicarbonate": ["hco3", "carbon dioxide", "tco2", "total co2"],
    "bilirubin direct": ["direct bili", "direct bilirubin"],
    "bilirubin indirect": ["indirect bili"],
    "bilirubin total": ["total bili", "total bilirubin"],
    "calcium total": ["calcium", "calcium non ionized"],
    "cholesterol hdl": ["hdl"],
    "cholesterol ldl": ["ldl"],
    "cholesterol total": ["cholesterol"],
    "ck mb index": ["ck mb fraction"],
    "creatine kinase": ["ck", "cpk"],
    "creatine kinase mb isoenzyme": ["ck mb", "cpk mb"],
    "eosinophils": ["eos"],
    "free calcium": ["ionized calcium", "ion calcium"],
    "gentamicin": ["gentamycin"],
    "hemoglobin": ["hgb"],
    "lactate": ["lactic acid"],
    "lactate dehydrogenase": ["ldh"],
    "lymphocytes": ["lymphs"],
    "monocytes": ["monos"],
    "neutrophils": ["neuts", "polys"],
    "ntprobnp": ["brain natiuretic peptide"],
    "oxygen saturation": ["sao2", "svo2", "o2 saturation", "o2 sat", "scvo2 o2 sat", "sat"],
    "pco2": ["paco2", "pvco2", "co2 pressure"],
    "phenobarbital": ["phenobarbitol"],
    "phenytoin": ["dilantin"],
    "phosphate": ["phosphorous"],
    "platelet": ["platelets"],
    "po2": ["pao2", "pvo2", "o2", "o2 pressure"],
    "protein total": ["total protein", "t protein"],
    "pt": ["prothrombin time", "protime"],
    "red blood cells": ["rbc", "red blood c"],
    "sedimentation rate": ["sed rate"],
    "tacrofk": ["fk506"],
    "total co2": ["co2", "tco2"],
    "triglycerides": ["triglyceride"],
    "troponin i": ["troponin"],
    "urea nitrogen": ["bun"],
    "white blood cells": ["wbc"],
}

# CareVue stores results in single precision, so 32.1 can come back as 32.099998.
MATCHES = """
    create table matches as
    select chart.row_id, lab.itemid::int as lab_item_id, chart.itemid::int as chart_item_id
    from chartevents as chart
    join labevents as lab using (subject_id, charttime)
    where chart.valuenum::float = lab.valuenum::float or lower(trim(chart.value)) = lower(trim(lab.value))
"""
LEFT_OVER = """
    select count(distinct matches.row_id) as n, d_labitems.label, d_items.label
    from matches
    anti join explained using (row_id)
    join d_labitems on d_labitems.itemid::int = lab_item_id
    join d_items on d_items.itemid::int = chart_item_id
    group by all order by n desc, 2, 3 limit 15
"""


def normalise(label: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", QUALIFIERS.sub(" ", label.lower())))


def derive_pairs(db: duckdb.DuckDBPyConnection) -> list[tuple[int, int, str, str]]:
    """Pairs blood and urine labs with the chart items of the same fluid and name."""
    # Of CareVue's uncategorised items, the lab feed fills only a few in one range of ids, such as BUN and PT.
    chart_items = db.execute("""
        select itemid::int, label, regexp_matches(label, 'urine|dipstick', 'i')
        from d_items
        where linksto = 'chartevents' and label is not null and if(
            dbsource = 'metavision', category = 'Labs', coalesce(category != 'CSF', itemid::int between 1100 and 1299)
        )
    """).fetchall()
    by_name = defaultdict(list)
    for item_id, label, is_urine in chart_items:
        by_name["urine" if is_urine else "blood", normalise(label)].append((item_id, label))
    return sorted(
        (lab_id, chart_id, lab_label, chart_label)
        for lab_id, lab_label, fluid in db.execute("select itemid::int, label, lower(fluid) from d_labitems").fetchall()
        if (name := normalise(lab_label))
        for synonym in (name, *SYNONYMS.get(name, ()))
        for chart_id, chart_label in by_name[fluid, synonym]
    )


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    db = duckdb.connect()
    for table in ("d_items", "d_labitems", "chartevents", "labevents"):
        file = str(next(folder.glob(f"{table.upper()}.csv*")))
        db.read_csv(file, all_varchar=True, quotechar='"', escapechar='"').create(table)
    db.execute("create table pairs (lab_item_id int, chart_item_id int, lab_label text, chart_label text)")
    pairs = derive_pairs(db)
    db.executemany("insert into pairs values (?, ?, ?, ?)", pairs)
    db.table("pairs").write_csv(str(SEED))

    db.execute(MATCHES)
    db.execute("create table explained as select distinct row_id from matches natural join pairs")
    print(f"{len(pairs)} pairs explain {len(db.table('explained')):,} chart rows. Commonest matches left over:")
    for count, lab_label, chart_label in db.execute(LEFT_OVER).fetchall():
        print(f"{count:6}  {lab_label} = {chart_label}")


if __name__ == "__main__":
    main()
