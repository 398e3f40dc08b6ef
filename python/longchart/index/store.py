"""One LanceDB table of vectors per embedder. It holds text hashes, never text."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock

from longchart.errors import LongchartError
from longchart.hub import Checkpoint
from longchart.keys import key

if TYPE_CHECKING:
    import numpy as np

KEYS_PER_QUERY = 10_000


class VectorStore:
    def __init__(self, folder: Path, embedder: Checkpoint) -> None:
        self._folder = folder
        self._name = f"passages_{key(embedder.name, embedder.revision)}"

    def get(self, keys: Collection[str]) -> "dict[str, np.ndarray]":
        """The stored vectors among those asked for."""
        table, wanted = self._table(), list(keys)
        found: dict[str, np.ndarray] = {}
        for start in range(0, len(wanted) if table is not None else 0, KEYS_PER_QUERY):
            listed = ", ".join(f"'{one}'" for one in wanted[start : start + KEYS_PER_QUERY])
            rows = table.search().where(f"key in ({listed})").limit(None).to_arrow()
            if len(rows):
                vectors = rows["vector"].combine_chunks().flatten().to_numpy().reshape(len(rows), -1)
                found.update(zip(rows["key"].to_pylist(), vectors, strict=True))
        return found

    def add(self, vectors: "Mapping[str, np.ndarray]") -> None:
        """Stores the vectors that are not there yet, even while another run does the same."""
        import numpy as np
        import pyarrow as pa

        matrix = np.stack(list(vectors.values())).astype("float32")
        column = pa.FixedSizeListArray.from_arrays(matrix.ravel(), matrix.shape[1])
        rows = pa.table({"key": list(vectors), "vector": column})
        try:
            with FileLock(self._folder / "lock"):
                if (table := self._table()) is None:
                    self._connect().create_table(self._name, rows, mode="overwrite")
                else:
                    table.merge_insert("key").when_not_matched_insert_all().execute(rows)
        except (OSError, RuntimeError) as error:
            raise LongchartError(f"The index in {self._folder} could not be written: {error}") from error

    def _connect(self) -> Any:
        os.environ.setdefault("LANCEDB_LOG", "error")  # It warns each time it creates a table.
        import lancedb

        return lancedb.connect(self._folder)

    def _table(self) -> Any:
        try:
            return self._connect().open_table(self._name)
        except ValueError:  # It does not exist yet.
            return None
