"""One admission's discharge summary, or one day's Assessment and Plan. The warehouse is only read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from duckdb import DuckDBPyConnection

from longchart import llm
from longchart.audit.inputs import read_blocks
from longchart.audit.one_patient import marts_of_patient
from longchart.build import last_build
from longchart.errors import LongchartError
from longchart.generate.excerpts import fit, show
from longchart.generate.key_events import condense
from longchart.generate.prompts import Prompt, Wording, count_tokens, record_budget
from longchart.record import Block, Record, whole
from longchart.warehouse import Row, Warehouse, rows

CONCERNS = {
    ("value", "earlier"): "an earlier value, not the latest",
    ("value", "absent"): "this value is not in the input",
    ("drug", "absent"): "this drug is not in the input",
    ("problem", "ruled_out"): "the record rules this out",
}
# Up to three words of the same clause.
_LEAD = re.compile(r"(?<!\S)(?:\S*[^\s.,;] +){0,3}\S*\Z")


@dataclass(frozen=True)
class Chart:
    """An input, with its rows of marts.input_facts and marts.hidden_results and the wording of the prompts."""

    input_id: str
    task: str
    record: Record = field(repr=False)
    facts: Sequence[Row] = field(repr=False)
    hidden: Sequence[Row] = field(repr=False)
    wording: Wording = field(repr=False)

    @property
    def text(self) -> str:
        return "".join(show(self.record, whole(self.record)))


@dataclass(frozen=True)
class Concern:
    """Words of a summary that deserve a second look, and the raw row to look at, if there is one."""

    text: str = field(repr=False)
    reason: str
    row: Row | None = field(repr=False)


def read_chart(
    warehouse: Warehouse,
    admission: int,
    day: int | None = None,
    window: int | str | None = None,
    setting: str | None = None,
    source: str | None = None,
) -> Chart:
    """The input for any loaded admission. `window` is hours or "stay", the default. A day's is the study's."""
    source, subject_id = _patient(warehouse, admission, source)
    build = last_build(warehouse)
    variables = build.overrides | {"apply_cohort_rules": False}
    if day is None:
        task, setting, window = "discharge", setting or "combined", window or "stay"
        variables["discharge_window_hours"] = [window]
    elif window == "stay":
        raise LongchartError("With --day, the window is a number of hours. For earlier days, use --setting multi_day.")
    else:
        task, setting = "assessment_plan", setting or "single_day"
        variables |= {"assessment_plan_every_day": True} | ({"assessment_plan_window_hours": window} if window else {})
    query = """
        select input_id, window_id, task, setting, day_no
        from intermediate.int_inputs inner join marts.cases using (case_id)
        where source = $source and encounter_id = $admission and task = $task
            and ($window is null or coalesce(window_hours::varchar, 'stay') = $window)
    """
    parameters = {"source": source, "admission": admission, "task": task, "window": window and str(window)}

    def among(inputs: Sequence[Row]) -> Row | None:
        return next((row for row in inputs if row["setting"] == setting and day in (None, row["day_no"])), None)

    if not build.stale:
        with warehouse.read() as con:
            if found := among(rows(con, query, parameters)):
                return _read(con, found)
    with marts_of_patient(warehouse, source, subject_id, variables) as con:
        if found := among(inputs := rows(con, query, parameters)):
            return _read(con, found)
    if not inputs:
        raise LongchartError(
            f"Admission {admission} has no stay to summarize: check its admission and discharge times."
        )
    if setting not in (settings := sorted({row["setting"] for row in inputs})):
        raise LongchartError(f"The settings of {task} are {', '.join(settings)}; not '{setting}'.")
    raise LongchartError(f"Admission {admission} has hospital days 1 to {max(row['day_no'] for row in inputs)}.")


def prompts_for(chart: Chart, model: llm.Model, approach: str = "direct", max_new_tokens: int = 1000) -> list[Prompt]:
    """A prompt for each section, ready for llm.stream. With extract_first, the model lists each day's events now."""
    if not chart.record:
        raise LongchartError("The input is empty: nothing was recorded in this window. Try another window or setting.")
    asks, record = chart.wording.asks(chart.task), chart.record
    budget = record_budget(model, asks, max_new_tokens)
    if approach == "extract_first":
        rounds = condense(record, model, chart.wording.asks("any"), max_new_tokens, budget)
        try:
            prompts = next(rounds)
            while True:
                prompts = rounds.send(_answers(model, prompts))
        except StopIteration as end:
            record, _ = end.value
    excerpt = fit(record, budget, partial(count_tokens, model))
    return [Prompt(model, ask, excerpt, max_new_tokens) for ask in asks]


def concerns(chart: Chart, text: str) -> Iterator[Concern]:
    """The grounding marks of a text that a reader should check, each once."""
    from longchart.ground import ground
    from longchart.run.scoring import facts_from
    from longchart.score.vocabulary import Vocabulary

    known = {(row["source_table"], row["source_row_id"]): row for row in [*chart.facts, *chart.hidden]}
    seen = set()
    for mark in ground(Vocabulary.choose(), text, facts_from(chart.facts)):
        hidden = "a later, normal result was hidden by the abnormal filter" if mark.hidden_row_id else None
        # A number means little without the name before it.
        lead = _LEAD.search(text, max(0, mark.start - 60), mark.start) if mark.kind == "value" else None
        words = text[lead.start() if lead else mark.start : mark.end]
        for reason, row_id in (
            (CONCERNS.get((mark.kind, mark.status)), mark.source_row_id),
            (hidden, mark.hidden_row_id),
        ):
            if reason and (identity := (words.lower(), reason)) not in seen:
                seen.add(identity)
                yield Concern(words, reason, known.get((mark.source_table, row_id)))


def _patient(warehouse: Warehouse, admission: int, source: str | None) -> tuple[str, int]:
    query = """
        select distinct source from raw.files
        where table_name = 'admissions' and source = coalesce(?, source) order by source
    """
    with warehouse.read() as con:
        sources = [name for (name,) in con.execute(query, [source]).fetchall()]
        found = {
            name: row["subject_id"]
            for name in sources
            for row in rows(con, f"select subject_id from raw_{name}.admissions where hadm_id = ?", [admission])
        }
    if not sources:
        raise LongchartError(f"{warehouse.path} has no admissions of {source or 'any source'}. Run `longchart load`.")
    if not found:
        raise LongchartError(
            f"No admission has the id {admission}. The ids are hadm_id in raw_{sources[0]}.admissions."
        )
    if len(found) > 1:
        raise LongchartError(f"{' and '.join(found)} each have an admission {admission}. Choose one with --source.")
    return found.popitem()


def _read(con: DuckDBPyConnection, found: Row) -> Chart:
    facts = "from marts.input_facts where input_id = ? order by event_time, line_no, source_table, source_row_id"
    return Chart(
        found["input_id"],
        found["task"],
        [Block.from_row(row) for row in read_blocks(con, found["input_id"])],
        rows(con, facts, [found["input_id"]]),
        rows(con, "from marts.hidden_results where window_id = ?", [found["window_id"]]),
        Wording(rows(con, "from seeds.prompts"), []),
    )


def _answers(model: llm.Model, prompts: Sequence[Prompt]) -> list[str]:
    requests = {prompt.request.id: prompt.request for prompt in prompts}
    replies = {reply.id: reply for reply in llm.complete(model, list(requests.values()))}
    if error := next((reply.error for reply in replies.values() if reply.error), None):
        raise LongchartError(f"'{model.name}' could not list the key events: {error}")
    return [replies[prompt.request.id].text for prompt in prompts]
