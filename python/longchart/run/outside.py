"""Systems from elsewhere: the inputs to hand them, and the answers that come back."""

from collections import defaultdict
from pathlib import Path

from duckdb import DuckDBPyConnection

from longchart.errors import LongchartError
from longchart.experiment.grid import View
from longchart.load import read_records
from longchart.warehouse import Row

# One row per answer wanted. A yes/no task names its condition where the others name a section.
QUESTIONS_QUERY = """
    select distinct input_id, case_id, task, setting, window_hours, coalesce(condition, section) as section, question
    from sampled_inputs
    inner join seeds.prompts using (task)
    left join marts.labels using (case_id)
"""


def read_answers(con: DuckDBPyConnection, file: Path) -> dict[View, list[Row]]:
    """A file of input_id, section and output, checked against the sampled inputs and grouped by view."""
    wanted = {(row[0], row[5]): row for row in con.execute(QUESTIONS_QUERY).fetchall()}
    answers: dict[View, list[Row]] = defaultdict(list)
    seen = set()
    for number, record in enumerate(read_records(file, ["input_id", "section", "output"]), start=1):
        place = (record["input_id"] or "").strip().lower(), (record["section"] or "").strip().lower()
        if place not in wanted:
            raise LongchartError(
                f"{file}, row {number}: this experiment has no input '{place[0][:40]}' with a section "
                f"'{place[1][:40]}'. If the data or the sample has changed, export the inputs again."
            )
        if place in seen:
            raise LongchartError(f"{file}, row {number}: an earlier row has the same input_id and section.")
        seen.add(place)
        _, case_id, task, setting, window_hours, section, question = wanted[place]
        answer: Row = {"section": section, "text": record["output"] or ""}
        if question:
            answer = {"condition": section, "probability": _probability(record["output"], f"{file}, row {number}")}
        answers[View(task, setting, window_hours)].append({"case_id": case_id} | answer)
    if not answers:
        raise LongchartError(f"{file} has no rows.")
    return {view: sorted(rows, key=str) for view, rows in answers.items()}


def _probability(output: str | None, place: str) -> float:
    text = (output or "").strip().lower()
    try:
        value = {"yes": 1.0, "true": 1.0, "no": 0.0, "false": 0.0}.get(text)
        value = float(text.replace(",", ".")) if value is None else value
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise LongchartError(f"{place}: the output of a yes/no question must be yes, no or a probability from 0 to 1.")
    return value
