"""An input as Python sees it: blocks of text that SQL has worded, and spans of them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from longchart.warehouse import Row

# One row per block of the inputs in the table `wanted`. A block's text is looked up by hash, so it is read once.
BLOCKS_QUERY = """
    with lines as (
        select input_id, list(anchor order by line_no) as anchors, list(day_name order by line_no) as days
        from marts.input_lines semi join wanted using (input_id)
        group by input_id
    )
    select layout.*, coalesce(anchors, []) as anchors, coalesce(days, []) as days
    from marts.input_blocks as layout
    semi join wanted using (input_id)
    left join lines on layout.input_id = lines.input_id and layout.kind = 'events'
"""


class Span(NamedTuple):
    """Characters of the block at a position in its input. Positions count from 1, as in SQL."""

    position: int
    start_char: int
    end_char: int


@dataclass(frozen=True)
class Block:
    """`kind` is patient, note or events. Each line of an events block has an anchor and a day."""

    kind: str
    heading: str | None
    text: str = field(repr=False)
    anchors: Sequence[str] = ()
    days: Sequence[str] = ()
    assessment_plan: str | None = field(default=None, repr=False)

    @classmethod
    def from_row(cls, row: Row) -> "Block":
        """A row of BLOCKS_QUERY, with its block's text."""
        return cls(row["kind"], row["heading"], row["text"], row["anchors"], row["days"], row["assessment_plan"])

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    @property
    def first_label(self) -> str:
        return self.text[: self.text.index(":") + 1]

    def line_at(self, char: int) -> int:
        return bisect_right(self.line_starts, char) - 1

    def without_label(self, start: int, end: int) -> str:
        """Events from `start` on, less the opening "12 minutes later:", which means nothing without the line before."""
        label_end = self.text.index(":", self.line_starts[self.line_at(start)]) + 1
        return self.text[max(start, label_end) : end].strip()


Record = Sequence[Block]


def whole(record: Record) -> list[Span]:
    return [Span(position, 0, len(block.text)) for position, block in enumerate(record, start=1)]


def merged(spans: Iterable[Span]) -> list[Span]:
    """The spans in the input's order, with those that touch or overlap joined."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and joined[-1].position == span.position and span.start_char <= joined[-1].end_char:
            joined[-1] = joined[-1]._replace(end_char=max(span.end_char, joined[-1].end_char))
        else:
            joined.append(span)
    return joined


def coverage(record: Record, spans: Iterable[Span]) -> float:
    """The share of the input's characters that the spans hold."""
    held = sum(span.end_char - span.start_char for span in merged(spans))
    return held / max(1, sum(len(block.text) for block in record))


def cut_points(text: str, longest: int, patterns: Sequence[str], start: int = 0, end: int | None = None) -> list[int]:
    """Offsets from start to end at which to cut: after each match of the first pattern, and after those of later
    patterns only inside pieces that are still longer than `longest`. No piece stays longer than that."""
    end = len(text) if end is None else end
    return [*_piece_starts(text, longest, patterns, start, end), end]


def _piece_starts(text: str, longest: int, patterns: Sequence[str], start: int, end: int) -> Iterator[int]:
    if not patterns:
        yield from range(start, end, longest)
        return
    ends = (found.end() for found in re.compile(patterns[0]).finditer(text, start, end))
    for left, right in pairwise([start, *ends, end]):
        if right - left > longest:
            yield from _piece_starts(text, longest, patterns[1:], left, right)
        elif right > left:
            yield left
