"""Finds the passages of an input that are nearest to a query."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from longchart.hub import Checkpoint
from longchart.index.embedder import Text, embed
from longchart.index.passages import split_passages
from longchart.index.store import VectorStore
from longchart.record import Record, Span
from longchart.workers import Workers, batches

if TYPE_CHECKING:
    import numpy as np

TEXTS_PER_SAVE = 2048


@dataclass(frozen=True)
class Search:
    record: Record
    query: str
    top_k: int
    chunk_size: int
    chunk_overlap: int

    def passages(self) -> list[tuple[Span, Text]]:
        """Who the patient is always stays in a prompt, so that block is not searched."""
        return [
            (Span(position, start, end), text)
            for position, block in enumerate(self.record, start=1)
            if block.kind != "patient"
            for start, end, text in _passages(block.text, self.chunk_size, self.chunk_overlap)
        ]


class Hit(NamedTuple):
    span: Span
    similarity: float
    text: str


class Retriever:
    """A search ranks its own input's passages and no others, so it cannot return another patient's."""

    def __init__(self, folder: Path, embedder: Checkpoint, workers: Workers) -> None:
        self._store = VectorStore(folder, embedder)
        self._embedder = embedder
        self._workers = workers
        self.embedded = 0

    def search(self, searches: Sequence[Search]) -> list[list[Hit]]:
        """The best passages for each search, best first, by exact cosine similarity."""
        import numpy as np

        vectors = self.index(searches)
        found = []
        for search in searches:
            passages = search.passages()
            query = vectors[Text(search.query, is_query=True)]
            matrix = np.array([vectors[text] for _, text in passages]).reshape(-1, len(query))
            # Rounded, so that ties fall to the later passage whatever batch a vector was made in.
            similarities = (matrix @ query).round(5).tolist()
            hits = [Hit(span, value, text.content) for (span, text), value in zip(passages, similarities, strict=True)]
            found.append(sorted(hits, key=lambda hit: (hit.similarity, hit.span), reverse=True)[: search.top_k])
        return found

    def index(self, searches: Iterable[Search]) -> "dict[Text, np.ndarray]":
        """The vectors that the searches need, embedding only texts that the index has never seen."""
        texts: set[Text] = set()
        for search in searches:
            texts.update((text for _, text in search.passages()), [Text(search.query, is_query=True)])
        keys = {text.key: text for text in texts}
        vectors = self._store.get(keys) if keys else {}
        missing = sorted((keys[one] for one in keys.keys() - vectors.keys()), key=lambda text: (len(text[0]), text))
        for batch in batches(missing, TEXTS_PER_SAVE * self._workers.count):
            new = dict(self._workers.map(embed, self._embedder, batch))
            self._store.add(new)
            vectors |= new
            self.embedded += len(new)
        return {text: vectors[one] for one, text in keys.items()}


@lru_cache(maxsize=1024)
def _passages(text: str, size: int, overlap: int) -> list[tuple[int, int, Text]]:
    return [(start, end, Text(text[start:end].strip())) for start, end in split_passages(text, size, overlap)]
