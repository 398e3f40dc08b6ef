"""Cuts a text into pieces by the marks on it, so that a page can style each piece and still escape it."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from longchart.score import Mention
from longchart.warehouse import Row


class Piece(NamedTuple):
    """`is_shared` is None outside concepts, and else says whether the other text names the concept too."""

    text: str
    is_shared: bool | None
    mark: Row | None


def pieces(text: str, mentions: Sequence[Mention], others: Collection[str], marks: Sequence[Row] = ()) -> list[Piece]:
    """`others` are the other text's concepts, and `marks` rows of marts.grounding_marks. The shortest mark wins."""
    spans = [(one.start, one.end) for one in mentions] + [(mark["start_char"], mark["end_char"]) for mark in marks]
    cuts = sorted({0, len(text), *(edge for span in spans for edge in span)})
    shortest_first = sorted(marks, key=lambda mark: mark["end_char"] - mark["start_char"])
    return [
        Piece(
            text[start:end],
            next((one.cui in others for one in mentions if one.start <= start < one.end), None),
            next((mark for mark in shortest_first if mark["start_char"] <= start < mark["end_char"]), None),
        )
        for start, end in pairwise(cuts)
    ]
