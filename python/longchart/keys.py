"""Content keys. Equal content gives an equal key, so resuming is an anti-join."""

import hashlib
import json


def text_hash(text: str) -> str:
    """The same value as DuckDB's md5(), which keys the blocks in SQL."""
    return hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()


def key(*parts: object) -> str:
    """A short id for any values that JSON can hold."""
    return text_hash(json.dumps(parts, sort_keys=True, default=str))[:20]
