"""Large data sets for benchmarks, grown from small ones. Each function leaves a complete folder as it is."""

import math
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import NormalDist
from typing import Any

import duckdb
from isal import igzip_threaded

from longchart.paths import SYNTHETIC_MARKER
from longchart.synth.ehrshot import FIRST_PATIENT_ID, write_ehrshot
from longchart.synth.files import marker_lines, replacing
from longchart.synth.knowledge import COLUMNS
from longchart.synth.mimic3 import write_mimic3

MIMIC3_PATIENTS, MOST_SEED_PATIENTS = 46_520, 228
EHRSHOT_PATIENTS, EHRSHOT_CONCEPTS, EHRSHOT_CODES_IN_USE = 6_739, 5_900_000, 30_000
MEDIAN_EVENTS, MEAN_EVENTS = 2_592, 6_182
# Fewer discharges have a label for the conditions that many patients already have.
LABELLED_PERCENT = {"new_hypertension": 52, "new_hyperlipidemia": 62}

COPY_NUMBER = "\x01"  # stands for the copy's number, in front of each id
ID_DIGITS = {"subject_id": 6, "hadm_id": 6, "icustay_id": 6}

# Each patient's routine events come back at earlier times, most of them recent, with other values and more codes.
GROWN_EVENTS = """
    with routine as (
        select *, count(*) over (partition by patient_id) as known
        from events where omop_table in ('measurement', 'observation', 'drug_exposure', 'procedure_occurrence')
    ),
    rounds as (
        select *, unnest(range(round($counts[patient_id::int - $first_id + 1] / known)::int)) as lap from routine
    ),
    shifted as (
        select *, hash(position, lap) as luck,
            to_minutes((1 + (hash(patient_id, lap) % 1000 / 1000) ** 2 * 10 * 525600)::int) as shift
        from rounds
    ),
    grown as (
        select patient_id, start::timestamp as start, "end"::timestamp as "end", code, value, unit, visit_id, omop_table
        from events
        union all
        select patient_id, start::timestamp - shift, "end"::timestamp - shift,
            if(luck % 5 < 2 and omop_table = 'measurement', 'LOINC/X' || luck // 5 % $codes, code),
            coalesce(round(try_cast(value as double) * (0.9 + luck % 21 / 100), 1)::float::double::text, value),
            unit, visit_id, omop_table
        from shifted
    )
    select row_number() over () - 1, * from (from grown order by patient_id, start, code, value)
"""
GROWN_CONCEPTS = """
    from concepts
    union all
    select 1000 + range, 'Analyte ' || range || ' [Mass/volume] in Serum or Plasma', 'LOINC', 'S', 'X' || range
    from range($concepts)
"""


def synthetic_mimic3(folder: Path, scale: float = 1.0) -> Path:
    """Scale 1.0 has about the full release's rows in every large table."""
    description = f"Synthetic MIMIC-III by Longchart, at scale {scale:g} of the full release."
    if description not in marker_lines(folder):
        copies = math.ceil(MIMIC3_PATIENTS * scale / MOST_SEED_PATIENTS)
        with replacing(folder, description) as draft, _workspace(draft) as (db, seed):
            write_mimic3(seed, max(1, round(MIMIC3_PATIENTS * scale / copies)), seed=0, profile="release")
            _replicate(db, seed, draft, copies)
    return folder


def replicated_demo(folder: Path, demo_folder: Path, copies: int) -> Path:
    """The open MIMIC-III demo many times over, each copy under ids of its own. These are real patients' rows."""
    description, marker = f"{copies} copies of the open MIMIC-III demo.", "REPLICATED.txt"
    if description not in marker_lines(folder, marker):
        with replacing(folder, description, marker) as draft, _workspace(draft) as (db, _):
            _replicate(db, demo_folder, draft, copies)
    return folder


def synthetic_ehrshot(folder: Path, scale: float = 1.0) -> Path:
    """Scale 1.0 has about EHRSHOT's patients, events, concepts and labels."""
    description = f"Synthetic EHRSHOT by Longchart, at scale {scale:g} of the release."
    if description in marker_lines(folder):
        return folder
    patients, concepts = max(1, round(EHRSHOT_PATIENTS * scale)), max(1, round(EHRSHOT_CONCEPTS * scale))
    with replacing(folder, description) as draft, _workspace(draft) as (db, seed):
        write_ehrshot(seed, patients, seed=0)
        shutil.copytree(seed, draft, dirs_exist_ok=True, ignore=shutil.ignore_patterns(SYNTHETIC_MARKER))

        def grow(name: str, view: str, query: str, **values: object) -> None:
            with (seed / name).open() as file:
                header = file.readline()
            columns = [column or "position" for column in header.strip().split(",")]
            _read(db, seed / name, names=columns).create_view(view)
            db.execute(
                f"copy ({query}) to $file (format csv, header false, prefix $header, suffix '\n')",
                values | {"file": str(draft / name), "header": header},
            )

        events = {"counts": _event_counts(patients), "codes": min(EHRSHOT_CODES_IN_USE, concepts)}
        grow("data/ehrshot.csv", "events", GROWN_EVENTS, first_id=FIRST_PATIENT_ID, **events)
        grow("femr/logs/omop_dir/concept.csv", "concepts", GROWN_CONCEPTS, concepts=concepts)
        for task, percent in LABELLED_PERCENT.items():
            thinned = "from labels where hash(patient_id) % 100 < $percent"
            grow(f"benchmark/{task}/labeled_patients.csv", "labels", thinned, percent=percent)
    return folder


def _event_counts(patients: int) -> list[float]:
    """Evenly spaced quantiles of the log-normal distribution that has EHRSHOT's median and mean."""
    logs = NormalDist(math.log(MEDIAN_EVENTS), math.sqrt(2 * math.log(MEAN_EVENTS / MEDIAN_EVENTS)))
    return [math.exp(logs.inv_cdf((rank + 0.5) / patients)) for rank in range(patients)]


@contextmanager
def _workspace(draft: Path) -> Iterator[tuple[duckdb.DuckDBPyConnection, Path]]:
    """A database, and a folder for the seed set, on the same disk as the draft."""
    with tempfile.TemporaryDirectory(dir=draft.parent) as scratch, duckdb.connect(Path(scratch) / "db") as db:
        yield db, Path(scratch) / "seed"


def _read(db: duckdb.DuckDBPyConnection, file: Path, **options: Any) -> duckdb.DuckDBPyRelation:
    return db.read_csv(str(file), header=True, all_varchar=True, sep=",", quotechar='"', escapechar='"', **options)


def _replicate(db: duckdb.DuckDBPyConnection, source: Path, target: Path, copies: int) -> None:
    """Formats each table once. A copy is then those bytes with its number put in, which is far cheaper than SQL."""
    for table, columns in COLUMNS.items():
        template = _template(db, next(source.glob(f"{table}.csv*")), columns, target / "template")
        with igzip_threaded.open(target / f"{table}.csv.gz", "wb", compresslevel=1, threads=2) as file:
            file.write(",".join(f'"{column.upper()}"' for column in columns).encode() + b"\n")
            for copy in range(1, (copies if "subject_id" in columns else 1) + 1):
                file.write(template.replace(COPY_NUMBER.encode(), str(copy).encode()))


def _template(db: duckdb.DuckDBPyConnection, file: Path, columns: list[str], scratch: Path) -> bytes:
    db.execute("drop table if exists rows")
    _read(db, file).select(*columns).create("rows")
    [holds_text] = db.execute(
        "select bool_or(columns(*) is not null and try_cast(columns(*) as double) is null "
        "and try_cast(columns(*) as timestamp) is null) from rows"
    ).fetchall()
    quoted = ", ".join(column for column, is_text in zip(columns, holds_text, strict=True) if is_text)
    changed = {name: f"'{COPY_NUMBER}' || lpad({name}, {digits}, '0')" for name, digits in ID_DIGITS.items()}
    changed["row_id"] = f"'{COPY_NUMBER}' || lpad(row_number() over ()::text, 7, '0')"
    changed["text"] = f"text || 'Copy {COPY_NUMBER}.'"  # equal notes would flatter a warehouse that stores each once
    selected = ", ".join(f'{changed.get(column, column)} as "{column}"' for column in columns)
    options = f"format csv, header false{f', force_quote ({quoted})' if quoted else ''}"
    db.execute(f"copy (select {selected} from rows) to $file ({options})", {"file": str(scratch)})
    template = scratch.read_bytes()
    scratch.unlink()
    return template
