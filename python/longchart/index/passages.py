"""Cuts a block into overlapping passages."""

from bisect import bisect_left, bisect_right

from longchart.record import cut_points


def split_passages(text: str, size: int, overlap: int) -> list[tuple[int, int]]:
    """Start and end of passages of at most `size` characters, in order, cut between sentences where possible.

    They are counted from the end of the text. Windows of one case end alike, so they then share their passages.
    """
    points = cut_points(text, size, [r"\n+|\. +", r"\s+"])
    passages: list[tuple[int, int]] = []
    first = last = len(points) - 1
    while first > 0:
        # Overlap as far as is allowed, but leave room for at least one new piece.
        reach = min(points[first] + overlap, points[first - 1] + size)
        last = min(last, bisect_right(points, reach) - 1)
        first = bisect_left(points, points[last] - size)
        passages.append((points[first], points[last]))
    return passages[::-1]
