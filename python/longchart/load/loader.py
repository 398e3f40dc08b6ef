"""Replaces a source's raw tables with a download, wholly or not at all."""

import hashlib
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

import duckdb

from longchart import schema
from longchart.errors import LongchartError
from longchart.load import meds, mimic
from longchart.load.columns import declared_columns
from longchart.load.copier import Copier, UntidyFileError
from longchart.load.files import literal
from longchart.paths import SYNTHETIC_MARKER
from longchart.warehouse import Warehouse

SOURCES = ("mimic3", "ehrshot", "meds", "mimic4")


@dataclass(frozen=True)
class LoadedFile:
    """A file that was read into a raw table. An optional table that the download lacks has no path."""

    table: str
    path: Path | None
    rows: int


def load(warehouse: Warehouse, source: str, folder: str | Path, *, concepts: Path | None = None) -> list[LoadedFile]:
    """Loads a folder as downloaded. `concepts` is an OMOP concept file that describes EHRSHOT or MEDS codes."""
    if source not in SOURCES:
        raise LongchartError(f"There is no source named {source}. Choose one of {', '.join(SOURCES)}.")
    is_mimic = source in ("mimic3", "mimic4")
    if concepts and is_mimic:
        raise LongchartError(f"A concept file describes ehrshot or meds codes. Load {source} without one.")
    folder, tables = _absolute(folder), _declared_tables(source)
    if is_mimic:
        files = mimic.find(source, folder, tables)
    else:
        files = meds.find(source, folder, _absolute(concepts) if concepts else None)

    with _checksums([path for _, path in files]) as checksums, _transaction(warehouse) as con:
        copier = Copier(con)
        while True:
            _empty_tables(con, source, tables)
            try:
                counts = list(
                    mimic.copy(copier, source, files) if is_mimic else meds.copy(copier, source, folder, files)
                )
                break
            except UntidyFileError:
                con.rollback()
                con.begin()
        loaded = [LoadedFile(table, path, rows) for (table, path), rows in zip(files, counts, strict=True)]
        for file, checksum in zip(loaded, checksums, strict=True):
            _record(con, source, file, checksum)
    return sorted(loaded, key=lambda file: file.table)


def _absolute(path: str | Path) -> Path:
    return Path(path).expanduser().resolve()


def _declare(con: duckdb.DuckDBPyConnection) -> None:
    for ddl in schema.RAW_TABLES:
        con.execute(ddl.read_text())


def _declared_tables(source: str) -> list[str]:
    """Read from a blank database, since a user may keep other tables beside these in the warehouse."""
    with duckdb.connect() as con:
        _declare(con)
        return list(declared_columns(con, f"raw_{source}"))


def _empty_tables(con: duckdb.DuckDBPyConnection, source: str, tables: list[str]) -> None:
    """Drops and declares the tables again, which frees their space where deleting their rows would not."""
    for table in tables:
        con.execute(f"drop table raw_{source}.{table}")
    _declare(con)
    con.execute(f"delete from raw.files where source = '{source}'")


def _record(con: duckdb.DuckDBPyConnection, source: str, file: LoadedFile, checksum: str | None) -> None:
    origin = f"{literal(str(file.path))}, {file.path.stat().st_size}, '{checksum}'" if file.path else "null, null, null"
    is_synthetic = file.path is not None and any((folder / SYNTHETIC_MARKER).exists() for folder in file.path.parents)
    con.execute(f"""
        insert into raw.files
        values ('{source}', '{file.table}', {origin}, {file.rows}, now() at time zone 'UTC', {is_synthetic})
    """)


@contextmanager
def _transaction(warehouse: Warehouse) -> Iterator[duckdb.DuckDBPyConnection]:
    """A write that explains a full disk, and takes a new warehouse away again if it fails."""
    is_new = not warehouse.path.exists()
    try:
        with warehouse.write() as con:
            # Another load may have filled the new file while this one waited for it.
            is_new = is_new and not con.execute("from raw.files").fetchall()
            con.execute("set timezone = 'UTC'")
            try:
                yield con
                con.commit()  # here, so that a failure to commit is cleaned up too
                con.begin()
            except BaseException:
                if is_new:
                    _remove(warehouse)
                raise
    except (duckdb.OperationalError, duckdb.FatalException) as error:
        raise LongchartError(
            f"{warehouse.path} could not be written. Make room on its disk or in memory, then load again. ({error})"
        ) from None


def _remove(warehouse: Warehouse) -> None:
    with suppress(OSError):
        warehouse.path.unlink()
        warehouse.path.with_name(f"{warehouse.path.name}.wal").unlink(missing_ok=True)
        spill = warehouse.folder("spill")
        if {path.name for path in spill.parent.iterdir()} <= {".gitignore", spill.name}:
            shutil.rmtree(spill.parent)


@contextmanager
def _checksums(paths: list[Path | None]) -> Iterator[Iterator[str | None]]:
    """The SHA-256 of each file, computed in a thread that stops when the block ends."""
    stopped = Event()

    def checksum(path: Path | None) -> str | None:
        if path is None:
            return None
        digest = hashlib.sha256()
        with path.open("rb") as file:
            while not stopped.is_set() and (chunk := file.read(1 << 22)):
                digest.update(chunk)
        return digest.hexdigest()

    with ThreadPoolExecutor(1) as thread:
        try:
            yield thread.map(checksum, paths)
        finally:
            stopped.set()
