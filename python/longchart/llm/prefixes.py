"""Finds what token sequences have in common: between prompts, and between an output and its own past."""

from collections.abc import Sequence
from itertools import pairwise

from longchart.llm.job import Job

# A longer match is likelier to go on, so it earns a longer guess: (tokens matched, tokens guessed).
GUESSES = ((16, 12), (8, 6), (5, 3), (3, 1))


def group_by_prefix(jobs: Sequence[Job], largest: int) -> list[list[Job]]:
    """Splits jobs into the groups that save the most tokens when each group reads its common prefix once."""
    ordered = sorted(jobs, key=lambda job: job.prompt)
    overlaps = [shared_length(pair) for pair in pairwise(ordered)]
    # best[end] is the most that the first `end` jobs can save, and where their last group then starts.
    best = [(0, 0)]
    for end in range(1, len(ordered) + 1):
        starts = range(max(0, end - largest), end)
        saved = [(end - start - 1) * min(overlaps[start : end - 1], default=0) + best[start][0] for start in starts]
        best.append(max(zip(saved, starts, strict=True)))
    groups, end = [], len(ordered)
    while end:
        start = best[end][1]
        groups.append(ordered[start:end])
        end = start
    return groups


def shared_length(jobs: Sequence[Job]) -> int:
    """The length of the common prefix. Each job keeps its last token, whose logits start its answer."""
    prompts = [job.prompt[:-1] for job in jobs]
    pairs = zip(min(prompts), max(prompts), strict=False)  # What the first and last in order share, all share.
    return next((index for index, (one, other) in enumerate(pairs) if one != other), len(min(prompts)))


class Lookup:
    """Guesses that a text will go on as it did where its latest tokens last stood, as copied notes do."""

    def __init__(self) -> None:
        self._text = ""  # One character a token, so that str.rfind does the searching.

    def guess(self, tokens: Sequence[int]) -> list[int]:
        """`tokens` must extend those of the call before."""
        self._text += "".join(map(chr, tokens[len(self._text) :]))
        for matched, guessed in GUESSES:
            if (found := self._text.rfind(self._text[-matched:], 0, -1)) >= 0:
                return list(tokens[found + matched : found + matched + guessed])
        return []
