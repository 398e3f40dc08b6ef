"""The part of an input that goes into a prompt: all of it, its newest text, or retrieved passages."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from longchart.record import Block, Record, Span, cut_points, merged, whole

Count = Callable[[Sequence[str]], int]
BLANK_LINE = "\n\n"

# Text goes a line at a time, unless a line is so long that losing all of it would waste the context.
LONGEST_PIECE = 1000
CUTS = [r"\n", r"\. +", r"\s+"]


@dataclass(frozen=True)
class Excerpt:
    """`pieces` join to the text that the model reads. A whole block is a piece, so it is stored once."""

    pieces: Sequence[str]
    spans: Sequence[Span]
    input_tokens: int
    dropped_tokens: int = 0


def fit(record: Record, budget: int, count: Count) -> Excerpt:
    """The input, less its oldest text if it has more than `budget` tokens.

    Prior notes and events each get half the room, and one takes what the other does not need.
    """
    everything = whole(record)
    total = count(show(record, everything))
    if total <= budget:
        return Excerpt(show(record, everything), everything, total)
    patient, notes, events = (
        [span for span in everything if record[span.position - 1].kind == kind]
        for kind in ("patient", "note", "events")
    )

    def tokens(spans: list[Span]) -> int:
        return count(show(record, spans))

    def newest(spans: list[Span], beside: list[Span], room: int) -> list[Span]:
        pieces = [piece for span in spans for piece in _in_order_of_loss(record[span.position - 1], span.position)]
        lost = bisect_left(range(len(pieces)), True, key=lambda lost: tokens(beside + pieces[lost:]) <= room)
        return beside + pieces[lost:]

    kept = newest(notes, patient, max(budget // 2, budget - tokens(events))) if notes else patient
    kept = merged(newest(events, kept, budget))
    return Excerpt(show(record, kept), kept, total, total - tokens(kept))


def retrieved(
    record: Record, searches: Sequence[Sequence[Span]], in_time_order: bool, budget: int, count: Count
) -> list[Excerpt]:
    """Each search's passages, best first, under their own anchors. If they overflow, the least relevant go."""
    patient = [span for span in whole(record) if record[span.position - 1].kind == "patient"]
    total = count(show(record, whole(record)))

    def anchored(spans: Sequence[Span]) -> list[str]:
        ordered = [*patient, *(merged(spans) if in_time_order else spans)]
        return _separated([[_anchored(record[span.position - 1], span)] for span in ordered])

    def excerpt(spans: Sequence[Span]) -> Excerpt:
        tokens, dropped = count(anchored(spans)), 0
        if tokens > budget:
            spans = spans[: bisect_left(range(1, len(spans)), True, key=lambda n: count(anchored(spans[:n])) > budget)]
            dropped = tokens - count(anchored(spans))
        return Excerpt(anchored(spans), merged([*patient, *spans]), total, dropped)

    return [excerpt(spans) for spans in searches]


def show(record: Record, spans: Sequence[Span]) -> list[str]:
    """Spans of an input in its own layout. Events that have lost the line before them start as the first entry."""
    shown = []
    for position, group in groupby(merged(spans), key=lambda span: span.position):
        block = record[position - 1]
        texts = [
            f"{block.first_label} {block.without_label(start, end)}"
            if block.kind == "events" and start
            else block.text[start:end].strip()
            for _, start, end in group
        ]
        shown.append([f"{block.heading}\n", "\n".join(texts)] if block.heading else ["\n".join(texts)])
    return _separated(shown)


def pieces_of(block: Block, position: int, start: int, end: int, longest: int = LONGEST_PIECE) -> list[Span]:
    return [Span(position, *pair) for pair in pairwise(cut_points(block.text, longest, CUTS, start, end))]


def _in_order_of_loss(block: Block, position: int) -> list[Span]:
    """Oldest first, except that the latest Assessment and Plan outlasts the rest of its note."""
    start = max(0, block.text.find(block.assessment_plan or ""))
    end = start + len(block.assessment_plan or "")
    ranges = ((0, start), (end, len(block.text)), (start, end))
    return [piece for left, right in ranges for piece in pieces_of(block, position, left, right)]


def _anchored(block: Block, span: Span) -> str:
    if block.kind == "events":
        return f"{block.anchors[block.line_at(span.start_char)]} {block.without_label(span.start_char, span.end_char)}"
    return "\n".join(filter(None, [block.heading, block.text[span.start_char : span.end_char].strip()]))


def _separated(groups: list[list[str]]) -> list[str]:
    return [piece for group in groups for piece in [BLANK_LINE, *group]][1:]
