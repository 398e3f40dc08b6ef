"""The cases that configurations still have to answer, read from the desk a batch at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from longchart.generate.prompts import Ask
from longchart.index import Search
from longchart.record import Block, Record
from longchart.run.desk import Desk
from longchart.run.plan import Configuration
from longchart.warehouse import Row
from longchart.workers import batches


@dataclass(frozen=True)
class Job:
    configuration: Configuration
    case_id: str
    record: Record = field(repr=False)
    asks: Sequence[Ask]

    def searches(self) -> list[Search]:
        """One search per ask, or none if the approach does not retrieve."""
        system = self.configuration.system
        if not (system.top_k and system.chunk_size):
            return []
        sizes = system.top_k, system.chunk_size, system.chunk_overlap or 0
        return [Search(self.record, ask.query or "", *sizes) for ask in self.asks]


def count_asks(desk: Desk, configurations: Sequence[Configuration]) -> int:
    by_id = {one.id: one for one in configurations}
    counts = desk.sql("select configuration_id, count(*) as n from todo left join labels using (case_id) group by all")
    return sum(
        row["n"] * len(by_id[row["configuration_id"]].asks) for row in counts if row["configuration_id"] in by_id
    )


def pending_jobs(
    desk: Desk, configurations: Sequence[Configuration], size: int, real_notes: bool = False
) -> Iterator[list[Job]]:
    """Batches in which one case's jobs stand together. Days that build on generated notes come day by day, and each
    batch is read only when it is asked for, so it sees the outputs of those before it. With `real_notes`, real
    notes stand in for generated ones."""
    by_id = {one.id: one for one in configurations}
    chained = [one.id for one in configurations if one.system.prior_notes == "generated" and not real_notes]
    todo = desk.sql(
        """
        select *, if(configuration_id in (select unnest($chained::varchar[])), day_no, 0) as round from todo
        where configuration_id in (select unnest($ids::varchar[]))
        order by round, case_id, input_id, configuration_id
        """,
        {"chained": chained, "ids": list(by_id)},
    )
    for _, in_round in groupby(todo, key=lambda row: row["round"]):
        for batch in batches(list(in_round), size):
            yield _read(desk, batch, by_id, set(chained))


def _read(desk: Desk, todo: Sequence[Row], by_id: dict[str, Configuration], chained: set[str]) -> list[Job]:
    records = desk.records({row["input_id"] for row in todo})
    labels = desk.lookup("labels", "case_id", {row["case_id"] for row in todo}, "condition")
    earlier = {case_id for record in records.values() for _, case_id in record if case_id and chained}
    written = {
        (row["configuration_id"], case_id): "" if row["is_empty"] else row["text"]
        for case_id, found in desk.lookup(
            "(from assignments left join outputs using (configuration_id, case_id))", "case_id", earlier
        ).items()
        for row in found
    }
    jobs = []
    for row in todo:
        configuration = by_id[row["configuration_id"]]
        record = [
            _rewritten(block, written[configuration.id, case_id]) if case_id and configuration.id in chained else block
            for block, case_id in records[row["input_id"]]
        ]
        asks = configuration.asks
        if questions := labels.get(row["case_id"]):
            asks = [ask.about(label["condition"], label["question"]) for label in questions for ask in asks]
        # A day waits while an earlier day's note is missing, which happens if that prompt failed.
        if all(record):
            jobs.append(Job(configuration, row["case_id"], [block for block in record if block], asks))
    return jobs


def _rewritten(note: Block, text: str | None) -> Block | None:
    return None if text is None else replace(note, text=text, assessment_plan=None)
