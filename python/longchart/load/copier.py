"""Copies one file into one table: at DuckDB's full speed if it is tidy, else row by row."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import duckdb

from longchart.errors import LongchartError
from longchart.load.careful import parsed_batches
from longchart.load.columns import Column, Positions
from longchart.load.files import MAX_ROW_BYTES, CsvFile, File, ParquetFile, literal, open_file, path_literal

ROW_ID = "row_id"


class UntidyFileError(Exception):
    """The quick read of a file failed. That ends DuckDB's transaction, so the load must start over."""


class Copier:
    """Appends files to tables, and remembers which files need the careful read."""

    def __init__(self, con: duckdb.DuckDBPyConnection) -> None:
        self.con = con
        self.untidy: set[Path] = set()

    def copy(self, file: File, table: str, columns: Sequence[Column], rows_before: int = 0) -> int:
        """Appends every row and says how many. Where the file has no row id, rows count on from `rows_before`."""
        positions = [
            (column, position)
            for column in columns
            if (position := file.position(column.names, required=not column.optional)) is not None
        ]
        has_own_ids = any(column.name == ROW_ID for column, _ in positions)
        is_numbered = not has_own_ids and any(column.name == ROW_ID for column in columns)
        if isinstance(file, CsvFile):
            file.check_ending()
        is_untidy = file.path in self.untidy or (isinstance(file, CsvFile) and not file.is_tidy)
        copy = self._copy_carefully if is_untidy else self._copy_quickly
        rows = copy(file, table, positions, rows_before if is_numbered else None)
        if has_own_ids:
            self._check_unique(file, table, next(position for column, position in positions if column.name == ROW_ID))
        return rows

    def _copy_quickly(self, file: File, table: str, positions: Positions, rows_before: int | None) -> int:
        scan, types = _scan(file, positions)
        values, doubts = {}, []
        for column, position in positions:
            values[column.name], doubt = column.convert(f"c{position}", types[position])
            doubts.append(doubt)
        required = [values[column.name] for column, _ in positions if column.not_null]
        doubts += [f"{value} is null" for value in required]
        if not required:  # an empty row
            doubts.append(" and ".join(f"{value} is null" for value in values.values()))
        checked = f"{scan} where if({' or '.join(f'({doubt})' for doubt in doubts)}, error('untidy'), true)"
        if rows_before is not None:
            values[ROW_ID] = f"{rows_before} + {_place(file)}"
        try:
            rows = self._insert(table, values, checked)
            if rows_before is not None and _has_pandas_index(file):
                place = f"rowid - (select min(rowid) from {table}) + 1"
                self.con.execute(f"update {table} set {ROW_ID} = {place} where {ROW_ID} <> {place}")
            return rows
        except duckdb.IOException as error:
            if "write" in str(error).partition('"')[0].lower():  # the warehouse's disk is at fault, not the file
                raise
            if isinstance(file, CsvFile):
                file.check_lines()  # A cut-off download is the likely cause, and this finds it far sooner.
        except (duckdb.ProgrammingError, duckdb.DataError, duckdb.NotSupportedError):
            pass  # DuckDB's message would quote the row; the careful read finds the cause again.
        self.untidy.add(file.path)
        raise UntidyFileError

    def _copy_carefully(self, file: File, table: str, positions: Positions, rows_before: int | None) -> int:
        copied = 0
        for batch in parsed_batches(file, positions):
            values = {column.name: f'"{column.name}"' for column, _ in positions}
            if rows_before is not None:
                values[ROW_ID] = f"{rows_before + copied} + row_number() over ()"
            copied += self._insert(table, values, "batch", batch)
        return copied

    def _insert(self, table: str, values: dict[str, str], source: str, batch: object = None) -> int:
        """DuckDB finds `batch` by its name. A registered one would stay in memory until the transaction ends."""
        selected = ", ".join(f'{value} as "{name}"' for name, value in values.items())
        [(rows,)] = self.con.execute(f"insert into {table} by name select {selected} from {source}").fetchall()
        return rows

    def _check_unique(self, file: File, table: str, position: int) -> None:
        # One bit for each id: 330 million of them make 5 million groups, which fit in memory.
        [(is_unique,)] = self.con.execute(
            f"select coalesce(sum(bit_count(bits)), 0) = (select count(*) from {table}) from "
            f"(select bit_or(1::ubigint << (row_id & 63)::ubigint) as bits from {table} group by row_id >> 6)"
        ).fetchall()
        if is_unique:
            return
        [(places,)] = self.con.execute(
            f"select min(place, 2) from (select row_id, row_number() over () as place from {table}) "
            f"where row_id = (select min(row_id) from (select row_id from {table} group by all having count(*) > 1))"
        ).fetchall()
        first, second = islice((line for place, (line, _) in enumerate(file.rows(), start=1) if place in places), 2)
        raise file.error(
            second,
            f"the value in column {file.header[position]} repeats that of {file.unit} {first}. "
            "Remove the copy, or give each row its own id.",
        )


def open_table(path: Path, columns: Sequence[Column]) -> File:
    """Reads the header of a file that should hold these columns."""
    file = open_file(path, {name for column in columns for name in column.names})
    if not isinstance(file, CsvFile | ParquetFile):
        raise LongchartError(f"{path} is neither CSV nor Parquet. Save it as one of those.")
    return file


def _has_pandas_index(file: File) -> bool:
    return isinstance(file, CsvFile) and not file.header[0]


def _place(file: File) -> str:
    """SQL for a row's place in its file. Counting rows takes one core, so whatever the file knows is used instead.

    A pandas index is only a good guess, which the caller corrects.
    """
    if isinstance(file, ParquetFile):
        return "file_row_number + 1"
    return "coalesce(try_cast(c0 as integer), 0) + 1" if _has_pandas_index(file) else "row_number() over ()"


def _scan(file: File, positions: Positions) -> tuple[str, list[str]]:
    """SQL that reads the file as columns c0, c1 and so on, and their types."""
    if isinstance(file, ParquetFile):
        return f"{file.scan} as file({', '.join(f'c{at}' for at in range(len(file.types)))})", file.types
    assert isinstance(file, CsvFile)
    types = ["VARCHAR"] * len(file.header)
    for column, position in positions:
        types[position] = column.csv_type
    columns = ", ".join(f"c{position}: '{name}'" for position, name in enumerate(types))
    quote = literal('"' if file.quoted else "")
    return (
        f"read_csv({path_literal(file.path)}, columns = {{{columns}}}, auto_detect = false, header = true, "
        f"delim = {literal(file.delimiter)}, quote = {quote}, escape = {quote}, strict_mode = true, "
        f"compression = '{file.compression}', max_line_size = {MAX_ROW_BYTES}, hive_partitioning = false)"
    ), types
