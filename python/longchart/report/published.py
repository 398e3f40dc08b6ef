"""This experiment's scores in the layout of the paper's tables, above the paper's own."""

from operator import itemgetter

from longchart.report.exhibits import Estimate, Exhibit, Section, Table, grouped
from longchart.report.marts import Study
from longchart.report.names import METRICS, titled
from longchart.warehouse import Row

_TABLES = {
    2: ("Discharge summaries, direct and RAG", ("approach",)),
    3: ("Discharge summaries by section", ("section",)),
    4: ("Assessment and Plan by prior notes", ("approach", "setting")),
    5: ("Diagnosis", ("approach", "condition")),
    7: ("Retrieval settings for discharge summaries", ("grid_no",)),
    8: ("Retrieval settings for Assessment and Plan", ("grid_no",)),
    14: ("Real and generated prior notes", ("prior_notes", "setting")),
}
_CAVEAT = "Published figures are not directly comparable: they come from other prompts, samples and preprocessing."
_SWAPPED = "Columns look swapped in the paper"


def published(study: Study) -> Section:
    exhibits: list[Exhibit] = [_table(number, study.rows(f"paper_table_{number}")) for number in _TABLES]
    lead = f"The tables of Kruse et al., with this experiment's rows first. {_CAVEAT}"
    return Section("Beside the paper", lead, exhibits)


def _table(number: int, found: list[Row]) -> Table:
    title, keys = _TABLES[number]

    def line(rows: list[Row], source: str, value: str) -> Row:
        first = rows[0]
        values = {row["metric"]: row for row in rows}
        cells: Row = {"Source": source, "Model": first["model"]}
        cells |= {titled(key.removesuffix("_no")): titled(first[key]) for key in keys}
        if value == "mean":
            cells |= {"Approach": first["method"]} if "approach" in keys or "," in first["method"] else {}
            cells |= {METRICS[name]: Estimate.of(values[name]) for name in METRICS if name in values}
            return cells
        cells |= {METRICS[name]: Estimate(values[name][value]) for name in METRICS if name in values}
        return cells | {"Note": _SWAPPED if any(row["published_looks_swapped"] for row in rows) else None}

    def place(row: Row) -> tuple[str, ...]:
        return row["model"], *(str(row[key]) for key in keys)

    found = sorted(found, key=place)
    measured = grouped((row for row in found if row["mean"] is not None), itemgetter("configuration_id", *keys))
    printed = grouped((row for row in found if row["published_mean"] is not None and measured), place)
    rows = [line(group, "Here", "mean") for group in measured.values()]
    rows += [line(group, "Paper", "published_mean") for group in printed.values()]
    muted = [row["Source"] == "Paper" for row in rows]
    return Table(f"The paper's Table {number}: {title}", _CAVEAT, rows, folded=True, muted=muted)
