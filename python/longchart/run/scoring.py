"""The score step: each output against its references, and against its own input."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, fields

from longchart.ground import Fact, ground
from longchart.parts import Parts
from longchart.run.desk import Desk
from longchart.run.progress import progress_bar
from longchart.score import Pair, Scorers, score_pairs
from longchart.warehouse import Row
from longchart.workers import Workers, batches

OUTPUTS_PER_SAVE = 256


@dataclass(frozen=True)
class Unscored:
    """An output with its references by kind, and its input's facts. Either is missing if that part is done."""

    output_id: str
    pairs: dict[str, Pair] = field(repr=False)
    text: str = field(repr=False)
    facts: Sequence[Fact] | None = field(repr=False)


def score(desk: Desk, parts: Parts, scorers: Scorers, workers: Workers) -> int:
    """Scores the desk's outputs that these scorers have not, and returns their number."""
    # In this order, the outputs that share a reference are in one batch, and it is encoded once.
    todo = desk.sql("""
        select output_id, input_id, output_id not in (from grounded) as needs_marks,
            output_id not in (from scored) and (case_id, section) in (select (case_id, section) from reference_texts)
                as needs_scores
        from outputs inner join assignments using (configuration_id, case_id)
        where needs_marks or needs_scores
        order by case_id, section, input_id, output_id
    """)
    with progress_bar("Scoring", len(todo), "output") as progress:
        for batch in batches(todo, OUTPUTS_PER_SAVE * workers.count):
            results = list(workers.map(score_outputs, scorers, _read(desk, batch)))
            parts.save(**{name: [row for table, row in results if table == name] for name in ("scores", "groundings")})
            progress.update(len(batch))
    return len(todo)


def score_outputs(scorers: Scorers, outputs: Sequence[Unscored]) -> Iterator[tuple[str, Row]]:
    """Yields rows for the tables scores and groundings."""
    pairs = [(output.output_id, kind, pair) for output in outputs for kind, pair in output.pairs.items()]
    scores = score_pairs(scorers, [pair for *_, pair in pairs]) if pairs else []
    vocabulary = {"vocabulary": scorers.vocabulary_name}
    for (output_id, kind, _), result in zip(pairs, scores, strict=True):
        names = {"output_id": output_id, "reference_kind": kind, "encoder": scorers.encoder_name}
        yield "scores", names | vocabulary | asdict(result)
    for output in outputs:
        if output.facts is not None:
            marks = [
                asdict(mark) | {"start_char": mark.start, "end_char": mark.end}
                for mark in ground(scorers.vocabulary, output.text, output.facts)
            ]
            yield "groundings", {"output_id": output.output_id, "marks": marks} | vocabulary


def facts_from(rows: Sequence[Row]) -> list[Fact]:
    """From rows of marts.input_facts."""
    names = [one.name for one in fields(Fact) if one.name != "time"]
    return [Fact(time=row["event_time"], **{name: row[name] for name in names}) for row in rows]


def _read(desk: Desk, todo: Sequence[Row]) -> list[Unscored]:
    outputs = desk.lookup(
        """(
            select output_id, outputs.text, kind, reference_texts.text as reference, prior_plans.text as previous
            from outputs left join reference_texts using (case_id, section) left join prior_plans using (case_id)
        )""",
        "output_id",
        [row["output_id"] for row in todo],
    )
    inputs = {row["input_id"] for row in todo if row["needs_marks"]}
    found = desk.lookup("facts", "input_id", inputs, "event_time, line_no, source_table, source_row_id")
    facts = {input_id: facts_from(found[input_id]) for input_id in inputs}
    return [
        Unscored(
            row["output_id"],
            {
                one["kind"]: Pair(one["text"], one["reference"], one["previous"])
                for one in versions
                if row["needs_scores"]
            },
            versions[0]["text"],
            facts[row["input_id"]] if row["needs_marks"] else None,
        )
        for row in todo
        for versions in [outputs[row["output_id"]]]
    ]
