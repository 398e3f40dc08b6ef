"""The DuckDB file, and short-lived connections to it."""

import os
import re
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from longchart import privacy, schema
from longchart.errors import LongchartError, WarehouseBusyError

DEFAULT_PATH = "longchart.duckdb"
LOCK_WAIT_SECONDS = 60.0
_UNUSABLE_NAME = re.compile(
    r""".*['"].*|raw(_(mimic3|mimic4|ehrshot|meds))?|staging|intermediate|marts|results|seeds|lineage""", re.IGNORECASE
)

Row = dict[str, Any]
Parameters = Sequence[Any] | Mapping[str, Any]


class Warehouse:
    """A warehouse file. DuckDB allows one writer or many readers, so nothing here keeps it open."""

    def __init__(self, path: str | Path | None = None) -> None:
        self.path = Path(path or os.environ.get("LONGCHART_WAREHOUSE") or DEFAULT_PATH).expanduser().resolve()
        if _UNUSABLE_NAME.fullmatch(self.path.name.lstrip(".").partition(".")[0]):
            raise LongchartError(
                f"A warehouse cannot be named {self.path.name}: DuckDB and dbt use the name in SQL, where it may "
                "neither hold a quote nor be that of a schema. Choose another, such as study.duckdb."
            )
        self.beside = self.path.with_name(f"{self.path.name}.files")

    def __repr__(self) -> str:
        return f"Warehouse({str(self.path)!r})"

    def folder(self, name: str) -> Path:
        """A private folder beside the warehouse, for parts, indexes and dbt's files."""
        folder = privacy.private_folder(self.beside) / name
        folder.mkdir(mode=0o700, exist_ok=True)
        return folder

    def sql(self, query: str, parameters: Parameters = ()) -> list[Row]:
        """Runs a read-only query and returns its rows."""
        with self.read() as con:
            return rows(con, query, parameters)

    def require(self) -> None:
        if not self.path.exists():
            raise LongchartError(
                f"There is no warehouse at {self.path}. Create one with `longchart load`, "
                "or name another with --warehouse or LONGCHART_WAREHOUSE."
            )

    @contextmanager
    def read(self, wait: float = LOCK_WAIT_SECONDS) -> Iterator[duckdb.DuckDBPyConnection]:
        """A read-only connection."""
        self.require()
        with closing(self._connect(read_only=True, wait=wait)) as con:
            schema.stored_version(con, self.path)
            yield con

    @contextmanager
    def write(self, wait: float = LOCK_WAIT_SECONDS) -> Iterator[duckdb.DuckDBPyConnection]:
        """A connection inside one transaction, which commits only if the block succeeds."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(self._connect(read_only=False, wait=wait)) as con:
            self.prepare(con)
            con.begin()
            yield con
            con.commit()

    def prepare(self, con: duckdb.DuckDBPyConnection) -> None:
        """Readies a new writing connection: a private file with current schemas, and limits on memory."""
        if schema.stored_version(con, self.path) == 0:
            privacy.protect(self.path)
        self.limit_memory(con)
        schema.migrate(con, self.path)

    def limit_memory(self, con: duckdb.DuckDBPyConnection) -> None:
        """Has a connection spill to the private folder, where DuckDB would use a public one."""
        spill = str(self.folder("spill") / uuid.uuid4().hex).replace("'", "''")
        memory = os.environ.get("LONGCHART_MEMORY_LIMIT", "6GB").replace("'", "''")
        con.execute(f"set temp_directory = '{spill}'; set memory_limit = '{memory}'")

    def _connect(self, read_only: bool, wait: float) -> duckdb.DuckDBPyConnection:
        deadline = time.monotonic() + wait
        while True:
            try:
                return duckdb.connect(self.path, read_only, config={"autoinstall_known_extensions": False})
            except (duckdb.IOException, duckdb.ConnectionException) as error:
                # Another process holds the lock, or this one has the file open in another mode.
                if isinstance(error, duckdb.IOException) and "lock" not in str(error):
                    raise LongchartError(f"{self.path} cannot be opened as a warehouse: {error}") from error
                if time.monotonic() >= deadline:
                    raise WarehouseBusyError(
                        f"{self.path} is open in another program. Close it there and try again. ({error})"
                    ) from error
                time.sleep(0.05)


def rows(con: duckdb.DuckDBPyConnection, query: str, parameters: Parameters = ()) -> list[Row]:
    """A query's rows as dictionaries."""
    result = con.execute(query, parameters)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]
