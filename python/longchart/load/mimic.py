"""MIMIC-III and MIMIC-IV: one file for each declared table."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from longchart.errors import LongchartError
from longchart.load.columns import Column, declared_columns
from longchart.load.copier import ROW_ID, Copier, open_table
from longchart.load.folders import data_files, named

MIMIC4_REQUIRED = ("patients", "admissions", "icustays")


def find(source: str, folder: Path, tables: list[str]) -> list[tuple[str, Path | None]]:
    """Each table's file, smallest first, so that most faults show before the long reads start."""
    files = data_files(folder)
    paths = {table: named(files, table) for table in tables}
    required = tables if source == "mimic3" else MIMIC4_REQUIRED
    if missing := [table.upper() if source == "mimic3" else table for table in required if not paths[table]]:
        raise LongchartError(
            f"{folder} has no .csv, .csv.gz or .parquet file for {', '.join(missing)}. "
            f"Name the folder that holds the whole {source} download."
        )
    return sorted(paths.items(), key=lambda item: item[1].stat().st_size if item[1] else 0)


def copy(copier: Copier, source: str, files: list[tuple[str, Path | None]]) -> Iterator[int]:
    """Fills the source's tables, and gives the number of rows in each file."""
    declared = declared_columns(copier.con, f"raw_{source}")
    for table, path in files:
        columns = [_row_id(column, source) if column.name == ROW_ID else column for column in declared[table]]
        yield copier.copy(open_table(path, columns), f"raw_{source}.{table}", columns) if path else 0


def _row_id(column: Column, source: str) -> Column:
    return replace(column, aliases=(ROW_ID if source == "mimic3" else "labevent_id",), optional=True)
