"""Reads a user's small file of records, such as pairs to score."""

from collections.abc import Sequence
from pathlib import Path

from longchart.load.files import open_file, plain_name


def read_records(path: Path, columns: Sequence[str], optional: Sequence[str] = ()) -> list[dict[str, str | None]]:
    """The named columns of a CSV, JSON Lines or Parquet file as trimmed text; None where empty or absent."""
    names = {name: plain_name(name) for name in (*columns, *optional)}
    file = open_file(Path(path).expanduser(), names.values())
    positions = {name: file.position([plain], required=name in columns) for name, plain in names.items()}
    return [
        {name: None if position is None else _trimmed(row[position]) for name, position in positions.items()}
        for _, row in file.rows()
    ]


def _trimmed(value: str | None) -> str | None:
    return (value or "").strip().replace("\r\n", "\n") or None
