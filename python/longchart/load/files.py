"""Reads a CSV, JSON Lines or Parquet file as numbered rows of text."""

import csv
import glob
import gzip
import json
import re
import zlib
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

import duckdb

from longchart.errors import LongchartError

MAX_ROW_BYTES = 2_000_000
TOO_LONG = f"is over the limit of {MAX_ROW_BYTES:,} bytes"
EMPTY = "is empty. Download or save it again."
DELIMITERS = ",;\t|"
MAX_TITLE_LINES = 30

Rows = Iterator[tuple[int, Sequence[str | None]]]


class File(ABC):
    """A table in a file. `header` holds its column names in lower case."""

    unit = "line"

    def __init__(self, path: Path, header: Sequence[str]) -> None:
        self.path = path
        self.header = [plain_name(name) for name in header]

    @abstractmethod
    def rows(self) -> Rows:
        """Each row that is not empty, with the line on which it starts."""

    def position(self, names: Sequence[str], required: bool) -> int | None:
        """Where the column stands that has the first of these names to occur."""
        for name in names:
            if self.header.count(name) > 1:
                raise LongchartError(f"{self.path} has two columns named {name}. Remove or rename one.")
            if name in self.header:
                return self.header.index(name)
        if required:
            raise LongchartError(
                f"{self.path}, {self.header_place()}: the column {' or '.join(names)} is missing. "
                "Check that this is the right file and that it has a header."
            )
        return None

    def header_place(self) -> str:
        return "header"

    def error(self, number: int, cause: str) -> LongchartError:
        return LongchartError(f"{self.path}, {self.unit} {number}: {cause}")


class CsvFile(File):
    """Delimited text. The header is the early line that holds most of the expected names."""

    def __init__(self, path: Path, expected: Collection[str]) -> None:
        candidates = [
            (number, line, delimiter, line.replace('"', "").split(delimiter))
            for number, line in enumerate(islice(_lines(path), MAX_TITLE_LINES + 1), start=1)
            for delimiter in DELIMITERS
        ]
        if not candidates:
            raise LongchartError(f"{path} {EMPTY}")
        self.header_line, line, self.delimiter, _ = max(
            candidates, key=lambda candidate: len(set(map(plain_name, candidate[3])).intersection(expected))
        )
        csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))
        super().__init__(path, next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True)))
        self.compression = "gzip" if _is_gzip(path) else "none"
        self.quoted = True
        self.is_tidy = self.header_line == 1 and f"{self.delimiter} " not in line

    def header_place(self) -> str:
        return f"line {self.header_line}"

    def rows(self) -> Rows:
        reader = csv.reader(
            islice(_lines(self.path), self.header_line, None),
            delimiter=self.delimiter,
            quoting=csv.QUOTE_MINIMAL if self.quoted else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        width = max(position for position, name in enumerate(self.header, start=1) if name)
        number = self.header_line + 1
        try:
            for row in reader:
                if any(map(str.strip, row)):
                    if len(row) < width or "".join(row[len(self.header) :]).strip():
                        raise self.error(
                            number,
                            f"the header has {width} fields and this row has {len(row)}. The file is cut off, or a "
                            "value lacks its quotes. Correct the row or download the file again.",
                        )
                    yield number, tuple(row)
                number = self.header_line + reader.line_num + 1
        except csv.Error as error:
            if "field limit" in str(error):
                raise self.error(number, f"a value {TOO_LONG}. Shorten it, or close its quote.") from None
            raise self.error(
                number,
                "a quote is not closed where its value ends. The file is cut off, or a quote inside a value is "
                "not doubled. Correct the row or download the file again.",
            ) from None

    def check_lines(self) -> None:
        """Refuses a file that cannot be unpacked and decoded to its end."""
        deque(_lines(self.path), maxlen=0)

    def check_ending(self) -> None:
        """Refuses a file that may stop in the middle of its last value. Gzip marks its own end."""
        if _is_gzip(self.path):
            return
        with self.path.open("rb") as file:
            file.seek(-1, 2)
            if file.read() in b'\r\n"':
                return
        for number, _ in deque(self.rows(), maxlen=1):
            raise self.error(
                number,
                "the last row has no line break after it, so the file may be cut off. "
                "Download it again or, if it is complete, add the line break.",
            )


class JsonLinesFile(File):
    """One JSON object a line. A key that only some objects have is empty in the others."""

    def __init__(self, path: Path) -> None:
        self.path = path
        super().__init__(path, list({key: None for _, record in self._records() for key in record}))
        if not self.header:
            raise LongchartError(f"{path} {EMPTY}")

    def rows(self) -> Rows:
        for number, record in self._records():
            values = map(record.get, self.header)
            yield number, [value if value is None or isinstance(value, str) else json.dumps(value) for value in values]

    def _records(self) -> Iterator[tuple[int, dict[str, object]]]:
        for number, line in enumerate(_lines(self.path), start=1):
            if line.strip():
                try:
                    record = json.loads(line)
                except json.JSONDecodeError as error:
                    raise self.error(number, f"not valid JSON ({error.msg}). Write one whole object a line.") from None
                if not isinstance(record, dict):
                    raise self.error(number, "not a JSON object. Write one whole object a line.")
                yield number, {plain_name(key): value for key, value in record.items()}


class ParquetFile(File):
    """Typed columns. `types` holds DuckDB's name for each one's type."""

    unit = "row"

    def __init__(self, path: Path) -> None:
        self.path = path
        self.scan = f"read_parquet({path_literal(path)}, hive_partitioning = false)"
        with self._connect() as con:
            described = con.execute(f"describe from {self.scan}").fetchall()
        super().__init__(path, [column[0] for column in described])
        self.types = [column[1] for column in described]

    def rows(self) -> Rows:
        with self._connect() as con:
            result = con.execute(f"set timezone = 'UTC'; select columns(*)::varchar from {self.scan}")
            yield from enumerate(chain.from_iterable(iter(lambda: result.fetchmany(2048), [])), start=1)

    @contextmanager
    def _connect(self) -> Iterator[duckdb.DuckDBPyConnection]:
        try:
            with duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": ""}) as con:
                yield con
        except duckdb.Error:
            raise LongchartError(
                f"{self.path} cannot be read as Parquet: it is cut off or damaged. Download or save it again."
            ) from None


def open_file(path: Path, expected: Collection[str]) -> File:
    """Reads the header of a file, whose name tells its format."""
    name = path.name.lower().removesuffix(".gz")
    if not path.is_file():
        raise LongchartError(f"There is no file {path}. Check the path.")
    if name.endswith(".parquet"):
        return ParquetFile(path)
    if name.endswith((".jsonl", ".ndjson", ".json")):
        return JsonLinesFile(path)
    return CsvFile(path, expected)


def plain_name(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def literal(text: str) -> str:
    """Text as an SQL string."""
    return "'" + text.replace("'", "''") + "'"


def path_literal(path: Path) -> str:
    """A path as an SQL string that DuckDB takes neither for a pattern nor for a URL."""
    return literal(glob.escape(str(path.absolute())))


def _is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _lines(path: Path) -> Iterator[str]:
    number = 1
    opener = gzip.open if _is_gzip(path) else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            while line := file.readline(MAX_ROW_BYTES + 1):
                if len(line.encode()) > MAX_ROW_BYTES:
                    raise LongchartError(f"{path}, line {number}: the line {TOO_LONG}. Shorten it.")
                yield line
                number += 1
    except UnicodeError:
        raise LongchartError(f"{path}, line {number}: the text is not UTF-8. Save the file as UTF-8.") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise LongchartError(
            f"{path}, line {number}: the file is cut off, damaged or not gzip. Download it again."
        ) from None
    except OSError as error:
        raise LongchartError(f"{path} cannot be read: {error.strerror}.") from None
