"""Finds concepts with QuickUMLS, asking it about each distinct phrase only once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from longchart.score.index import open_quickumls
from longchart.score.phrases import FUNCTION_WORDS, MAX_WORDS, fold, is_acronym, runs
from longchart.score.vocabulary import Vocabulary


@dataclass(frozen=True)
class Mention:
    """`text[start:end]` names the concept."""

    start: int
    end: int
    cui: str


class Matcher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._quickumls = open_quickumls(vocabulary)
        self._lookup = lru_cache(200_000)(self._best_concept)
        self._match = lru_cache(50_000)(self._select)

    def find(self, text: str) -> list[Mention]:
        return [
            Mention(run[first].start(), run[last].end(), cui)
            for run in runs(text)
            for first, last, cui in self._match(tuple(word[1] for word in run))
        ]

    def _select(self, words: tuple[str, ...]) -> list[tuple[int, int, str]]:
        """First word, last word and concept. Of overlapping matches the most similar wins, then the longest."""
        candidates = [
            [{**match, "start": first, "end": last + 1}]
            for first, last, phrase in _phrases(words)
            if (match := self._lookup(phrase))
        ]
        chosen = self._quickumls._select_terms(candidates)
        return sorted((match["start"], match["end"] - 1, match["cui"]) for (match,) in chosen)

    def _best_concept(self, phrase: str) -> dict[str, Any] | None:
        matches = [match for group in self._quickumls._get_all_matches([(0, 0, phrase)]) for match in group]
        return min(matches, key=lambda match: (-match["similarity"], -match["preferred"], match["cui"]), default=None)


load_matcher = cache(Matcher)


def _phrases(words: tuple[str, ...]) -> Iterator[tuple[int, int, str]]:
    folded = [fold(word) for word in words]
    edges = [index for index, word in enumerate(folded) if word and word not in FUNCTION_WORDS]
    for position, first in enumerate(edges):
        for last in edges[position : position + MAX_WORDS]:
            if last - first < MAX_WORDS:
                yield first, last, " ".join(folded[first : last + 1])
        if is_acronym(words[first]):
            yield first, first, words[first]
