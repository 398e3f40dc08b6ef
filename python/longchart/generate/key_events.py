"""The `extract_first` approach: list each day's key events, then merge lists until they fit the context.

A day is listed from its own text alone, so it never sees a later day, and all of every day is read.
"""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, groupby
from typing import TypeVar

from longchart import llm
from longchart.generate.excerpts import Excerpt, fit, pieces_of, show
from longchart.generate.prompts import Ask, Prompt, count_tokens, record_budget
from longchart.record import Block, Record, Span, merged, whole

T = TypeVar("T")

# Lists are short beside the context, so that every merge takes in several and the merging ends.
LISTS_PER_CONTEXT = 8


def condense(
    record: Record, model: llm.Model, asks: Sequence[Ask], max_new_tokens: int, final_budget: int
) -> Generator[list[Prompt], list[str], tuple[Record, int]]:
    """Yields rounds of prompts and is sent their answers. Returns lists that fit, and the input's tokens."""
    list_ask, merge_ask = asks
    list_tokens = min(max_new_tokens, model.context_tokens // LISTS_PER_CONTEXT)
    budget = record_budget(model, asks, list_tokens)
    tokens = partial(count_tokens, model)
    patient = [block for block in record if block.kind == "patient"]

    days = [
        (name, run)
        for name, pieces in _days(record, longest=budget // 4)
        for run in _runs(pieces, lambda spans: tokens(show(record, spans)) <= budget)
    ]
    total = tokens(show(record, whole(record)))
    texts = yield [
        Prompt(
            model,
            replace(list_ask, part=f"{name}, list {no}"),
            Excerpt(show(record, run), merged(run), total),
            list_tokens,
        )
        for no, (name, run) in enumerate(days, start=1)
    ]
    lists = [(name, name, text) for (name, _), text in zip(days, texts, strict=True)]

    def size(some: Sequence[tuple[str, str, str]], beside: Sequence[Block] = ()) -> int:
        blocks = [*beside, *_blocks(some)]
        return tokens(show(blocks, whole(blocks)))

    for round_no in count(1):
        groups = list(_runs(lists, lambda some: size(some) <= budget))
        if size(lists, patient) <= final_budget or len(groups) == len(lists):
            break
        excerpts = [replace(fit(_blocks(group), budget, tokens), spans=[], input_tokens=total) for group in groups]
        texts = yield [
            Prompt(model, replace(merge_ask, part=f"merge {round_no}.{no}"), excerpt, list_tokens)
            for no, excerpt in enumerate(excerpts, start=1)
        ]
        lists = [(group[0][0], group[-1][1], text) for group, text in zip(groups, texts, strict=True)]
    return [*patient, *_blocks(lists)], total


def _days(record: Record, longest: int) -> Iterator[tuple[str, list[Span]]]:
    """Each prior note and each day of events, by name, in pieces of at most `longest` characters."""
    for position, block in enumerate(record, start=1):
        pieces = pieces_of(block, position, 0, len(block.text), longest)
        if block.kind == "note":
            yield (block.heading or "").rstrip(":"), pieces
        elif block.kind == "events":
            named = [(block.days[block.line_at(piece.start_char)], piece) for piece in pieces]
            for name, group in groupby(named, key=lambda pair: pair[0]):
                yield name, [piece for _, piece in group]


def _runs(items: list[T], fits: Callable[[list[T]], bool]) -> Iterator[list[T]]:
    """Cuts items into consecutive runs that are as long as fit, and never empty."""
    while items:
        reach = 2
        while reach < len(items) and fits(items[:reach]):
            reach *= 2
        sizes = range(2, min(reach, len(items)) + 1)
        size = 1 + bisect_left(sizes, True, key=lambda size: not fits(items[:size]))
        yield items[:size]
        items = items[size:]


def _blocks(lists: Sequence[tuple[str, str, str]]) -> list[Block]:
    """Each list has the names of its first and last day."""
    return [
        Block("note", f"{first}:" if first == last else f"{first} to {last.lower()}:", text or "-")
        for first, last, text in lists
    ]
