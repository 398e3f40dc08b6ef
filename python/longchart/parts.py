"""How results reach the warehouse: as Parquet parts, imported in short transactions.

A part is a folder with one file per table. It appears whole or not at all, and importing it twice adds nothing,
so a process can be killed at any moment.
"""

import os
import shutil
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self

import duckdb

from longchart import schema
from longchart.errors import LongchartError, WarehouseBusyError
from longchart.warehouse import Row, Warehouse

if TYPE_CHECKING:
    import pyarrow as pa

# A row is new if no stored row has its key.
KEYS = {
    "runs": "run_id",
    "run_steps": "run_id, step, model",
    "run_configurations": "run_id, configuration_id",
    "texts": "text_hash",
    "cases": "snapshot_id, case_id",
    "reference_texts": "snapshot_id, case_id, section, kind",
    "labels": "snapshot_id, case_id, condition",
    "configurations": "configuration_id",
    "assignments": "configuration_id, case_id",
    "generations": "generation_id",
    "retrievals": "generation_id, rank",
    "calls": "call_id",
    "failures": "call_id, run_id",
    "outputs": "output_id",
    "predictions": "configuration_id, case_id, condition",
    "scores": "output_id, reference_kind, encoder, vocabulary",
    "groundings": "output_id, vocabulary",
    "review_pairs": "review, pair_no",
    "ratings": "rating_id",
}
SECONDS_BETWEEN_IMPORTS = 30.0

# DuckDB's file lock keeps other processes out, but not other threads.
_IMPORTING = threading.Lock()


class Parts:
    """Saves rows at once, and imports them whenever the warehouse is free."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse = warehouse
        self.folder = warehouse.folder("parts")
        self._imported_at = time.monotonic()

    def __enter__(self) -> Self:
        self.absorb()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if error is None:
            self.absorb(wait=5)
        else:
            with suppress(LongchartError):  # The first error is the one to report.
                self.absorb()

    def save(self, **tables: "Sequence[Row] | pa.Table") -> None:
        """Writes rows for results tables, as one part."""
        import pyarrow as pa
        import pyarrow.parquet as pq

        tables = {name: rows for name, rows in tables.items() if len(rows)}
        if not tables:
            return
        draft = self.folder / f"{time.time_ns()}-{uuid.uuid4().hex[:8]}.draft"
        try:
            draft.mkdir()
            for name, rows in tables.items():
                table = rows if isinstance(rows, pa.Table) else pa.Table.from_pylist(rows, _schemas()[name])
                with (draft / f"{name}.parquet").open("wb") as file:
                    pq.write_table(table, file, compression="zstd")
                    file.flush()
                    os.fsync(file.fileno())
            draft.rename(draft.with_suffix(".part"))
        except OSError as error:
            shutil.rmtree(draft, ignore_errors=True)
            raise LongchartError(
                f"Results could not be written to {self.folder} ({error}). Earlier ones are safe: make room, "
                "then run the same command again."
            ) from error
        if time.monotonic() - self._imported_at > SECONDS_BETWEEN_IMPORTS:
            self.absorb()

    def waiting(self) -> list[Path]:
        """The parts that are not in the warehouse yet, oldest first."""
        return sorted(self.folder.glob("*.part"))

    def absorb(self, wait: float = 0) -> bool:
        """Imports the waiting parts. False if another program holds the warehouse; they then stay for later."""
        self._imported_at = time.monotonic()
        if not self.waiting():
            return True
        try:
            with _IMPORTING, self.warehouse.write(wait) as con:
                parts = self.waiting()
                for table, files in _files(parts).items():
                    _insert_new(con, table, files)
                con.commit()
                # Removed under the lock, so that a reader never lists a part that then vanishes.
                for part in parts:
                    shutil.rmtree(part)
                con.begin()
        except WarehouseBusyError:
            return False
        except (duckdb.OperationalError, duckdb.FatalException) as error:
            raise LongchartError(
                f"{self.warehouse.path} could not be written ({error}). The results are safe in {self.folder}: "
                "make room, then run the same command again."
            ) from error
        return True

    def with_waiting(self, table: str) -> str:
        """SQL for a results table and its rows in waiting parts. Use it while holding a connection."""
        files = _files(self.waiting()).get(table)
        return f"(from results.{table} union all by name from {_scan(files)})" if files else f"results.{table}"


def _files(parts: Iterable[Path]) -> dict[str, list[Path]]:
    files = defaultdict(list)
    for part in parts:
        for file in part.glob("*.parquet"):
            files[file.stem].append(file)
    return files


def _scan(files: Sequence[Path]) -> str:
    import glob

    paths = ", ".join("'" + glob.escape(str(file)).replace("'", "''") + "'" for file in files)
    return f"read_parquet([{paths}], union_by_name = true, hive_partitioning = false)"


def _insert_new(con: duckdb.DuckDBPyConnection, table: str, files: Sequence[Path]) -> None:
    same_key = " and ".join(f"new.{column} is not distinct from old.{column}" for column in KEYS[table].split(", "))
    con.execute(f"""
        insert into results.{table} by name
        select distinct on ({KEYS[table]}) * from {_scan(files)} as new
        anti join results.{table} as old on {same_key}
    """)


@cache
def _schemas() -> "dict[str, pa.Schema]":
    with duckdb.connect() as con:
        schema.migrate(con, Path(":memory:"))
        return {table: con.sql(f"from results.{table}").to_arrow_table().schema for table in KEYS}
