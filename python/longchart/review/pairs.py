"""What a rater reads. It is loaded once, so a review goes on while another program has the warehouse."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from operator import itemgetter

from duckdb import DuckDBPyConnection

from longchart.generate.sections import SUMMARY_SECTIONS
from longchart.review.sample import Sides
from longchart.warehouse import Row, rows

_SIDES = """
    with sides as (
        select pair_no, output_id, configuration_id, case_id, section, input_id
        from (select unnest($outputs) as output_id, (generate_subscripts($outputs, 1) + 1) // 2 as pair_no)
        inner join marts.outputs using (output_id)
        inner join results.assignments using (configuration_id, case_id)
    )
"""

_TEXTS = f"""{_SIDES}
    select sides.output_id, sides.section, any_value(task) as task, map(list(outputs.section), list(text)) as texts,
        any_value(input_id) in (select input_id from marts.inputs) as has_input
    from sides
    inner join marts.outputs using (configuration_id, case_id)
    inner join results.configurations using (configuration_id)
    group by sides.output_id, sides.section
"""

# Every raw row that either side was given, once and at its true time: nothing tells which side had it.
_RECORDS = f"""{_SIDES},
    days as (
        select distinct pair_no, cast(line_time as date) as date, day_name
        from sides inner join marts.input_lines using (input_id)
    ),
    events as (
        select pair_no, event_time, kind, label, source_row_id, sentence as text, cast(event_time as date) as date
        from sides inner join marts.input_events using (input_id)
        where kind <> 'prior_note'
        qualify row_number() over (partition by pair_no, source_table, source_row_id order by event_time, text) = 1
    ),
    notes as (
        select distinct pair_no, note_time as event_time, rtrim(heading, ':') as day_name, block_hash, 'note' as kind
        from sides inner join marts.input_blocks using (input_id)
        where kind = 'note'
    )
    select pair_no, day_name, event_time, kind, text, date_trunc('minute', event_time) as minute
    from (
        select *, true as is_prior from notes inner join marts.blocks using (block_hash)
        union all by name
        select *, false as is_prior from events left join days using (pair_no, date)
    )
    order by pair_no, is_prior desc, minute, kind = 'note', kind, label, event_time, source_row_id
"""


@dataclass(frozen=True)
class Pair:
    """Holds nothing that names a system. Each side's text is a list of (heading, text)."""

    task: str
    texts: dict[str, list[tuple[str | None, str]]] = field(repr=False)
    record: Sequence[Row] = field(repr=False)
    is_record_whole: bool

    def timeline(self) -> Iterator[tuple[str, Iterator[tuple[datetime, Iterator[Row]]]]]:
        """The record by day, and each day by minute."""
        for day, entries in groupby(self.record, itemgetter("day_name")):
            yield day, groupby(entries, itemgetter("minute"))


def read_pairs(con: DuckDBPyConnection, pairs: Sequence[Sides]) -> list[Pair]:
    wanted = {"outputs": [output_id for sides in pairs for output_id in sides]}
    outputs = {row["output_id"]: row for row in rows(con, _TEXTS, wanted)}
    records = defaultdict(list)
    for row in rows(con, _RECORDS, wanted):
        records[row["pair_no"]].append(row)
    return [_pair(outputs[a], outputs[b], records[pair_no]) for pair_no, (a, b) in enumerate(pairs, start=1)]


def _pair(a: Row, b: Row, record: Sequence[Row]) -> Pair:
    # Headings on one side only would tell the systems apart.
    has_sections = all(section in side["texts"] for side in (a, b) for section in SUMMARY_SECTIONS)

    def texts(side: Row) -> list[tuple[str | None, str]]:
        if has_sections:
            return [(section, side["texts"][section]) for section in SUMMARY_SECTIONS]
        return [(None, side["texts"][side["section"]])]

    return Pair(a["task"], {"a": texts(a), "b": texts(b)}, record, a["has_input"] and b["has_input"])
