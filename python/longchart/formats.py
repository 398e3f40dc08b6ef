"""Rows as a table, CSV or JSON. Record text and model output stay text in each."""

import csv
import json
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, TextIO

FORMATS = ("table", "csv", "json")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# A spreadsheet takes a cell for a formula if it starts with one of these, unless it is a plain number.
_FORMULA = re.compile(r"(?![-+]?[\d.]+$)(\s*[=+\-@]|[\t\r])")


def printable(text: str) -> str:
    """Text without the control characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def write_rows(out: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]], form: str = "table") -> None:
    if form == "csv":
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows([_csv_cell(value, out.isatty()) for value in row] for row in rows)
    elif form == "json":
        objects = (json.dumps(_plain(dict(zip(columns, row, strict=True))), default=str) for row in rows)
        out.write("[" + ",\n ".join(objects) + "]\n")
    else:
        from tabulate import tabulate

        rows = list(rows)
        is_text = [any(isinstance(row[at], str) for row in rows) for at in range(len(columns))]
        cells = [[_table_cell(value) for value in row] for row in rows]
        align = ["left" if text else "right" for text in is_text] if rows else None
        out.write(tabulate(cells, columns, disable_numparse=True, colalign=align) + "\n")


def _csv_cell(value: Any, is_terminal: bool) -> Any:
    if not isinstance(value, str):
        return value
    value = f"'{value}" if _FORMULA.match(value) else value
    return printable(value) if is_terminal else value


def _table_cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.3g}" if 0 < abs(value) < 0.001 else f"{value:.3f}"
    return "" if value is None else printable(str(value))


def _plain(value: Any) -> Any:
    """JSON has no NaN, infinity or decimal type."""
    if isinstance(value, dict):
        return {str(name): _plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value
