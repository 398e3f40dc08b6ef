"""Texts to unit vectors, with sentence-transformers."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from longchart.errors import LongchartError
from longchart.hub import Checkpoint
from longchart.keys import text_hash

if TYPE_CHECKING:
    import numpy as np

# The English BGE models were trained with this before each query, but do not declare it in their settings.
BGE_QUERY_INSTRUCTION = "Represent this sentence for searching relevant passages: "


class Text(NamedTuple):
    content: str
    is_query: bool = False

    @property
    def key(self) -> str:
        return ("query:" if self.is_query else "") + text_hash(self.content)


def embed(checkpoint: Checkpoint, texts: Sequence[Text]) -> "Iterator[tuple[str, np.ndarray]]":
    """Yields each text's key and vector."""
    model = _load(checkpoint)
    passages, queries = ([text for text in texts if text.is_query == kind] for kind in (False, True))
    for encode, batch, prompt in (
        (model.encode_document, passages, None),
        (model.encode_query, queries, query_instruction(checkpoint.name)),
    ):
        if batch:
            contents = [text.content for text in batch]
            vectors = encode(contents, prompt=prompt, normalize_embeddings=True, show_progress_bar=False)
            yield from zip((text.key for text in batch), vectors, strict=True)


def query_instruction(name: str) -> str | None:
    """None leaves it to the model's own settings."""
    return BGE_QUERY_INSTRUCTION if re.search(r"bge-(small|base|large)-en", name.lower()) else None


@lru_cache(maxsize=1)
def _load(checkpoint: Checkpoint) -> Any:
    from sentence_transformers import SentenceTransformer

    folder = checkpoint.folder()
    try:
        return SentenceTransformer(str(folder), local_files_only=True)
    except (OSError, ValueError) as error:
        raise LongchartError(f"The embedder in {folder} cannot be loaded: {error}") from error
