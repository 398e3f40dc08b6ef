"""This experiment's scores in the layout of the paper's tables, next to the paper's own."""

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
    lead = f"The tables of Kruse et al., with this experiment's rows among them. {_CAVEAT}"
    return Section("Beside the paper", lead, exhibits)


def _table(number: int, found: list[Row]) -> Table:
    title, keys = _TABLES[number]

    def line(rows: list[Row], is_paper: bool) -> Row:
        first, values = rows[0], {row["metric"]: row for row in rows}
        cells: Row = {"Model": first["model"]} | {titled(key.removesuffix("_no")): titled(first[key]) for key in keys}
        if not is_paper and ("approach" in keys or "," in first["method"]):
            cells["Approach"] = first["method"]
        cells["Source"] = "Paper" if is_paper else "Here"
        for metric in filter(values.__contains__, METRICS):
            row = values[metric]
            cells[METRICS[metric]] = Estimate(row["published_mean"]) if is_paper else Estimate.of(row)
        return cells | {"Note": _SWAPPED if is_paper and any(row["published_looks_swapped"] for row in rows) else None}

    def place(row: Row) -> tuple[str, ...]:
        return row["model"], *(str(row[key]) for key in keys)

    rows = []
    own = {row["model"] for row in found if row["mean"] is not None}
    for peers in grouped(sorted(found, key=lambda row: (row["model"] not in own, place(row))), place).values():
        measured = grouped((row for row in peers if row["mean"] is not None), itemgetter("configuration_id"))
        printed = [row for row in peers if row["published_mean"] is not None]
        rows += [line(group, is_paper=False) for group in measured.values()]
        rows += [line(printed, is_paper=True)] if printed and own else []
    muted = [row["Source"] == "Paper" for row in rows]
    return Table(f"The paper's Table {number}: {title}", _CAVEAT, rows, folded=True, muted=muted)
