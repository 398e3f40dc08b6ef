"""The clinical knowledge in data/, and small helpers that every generator shares."""

import struct
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import yaml

Row = dict[str, Any]

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def _read(name: str) -> Any:
    return yaml.safe_load((Path(__file__).parent / "data" / f"{name}.yml").read_text())


COLUMNS = {table: ["row_id", *names.split()] for table, names in _read("columns").items()}
CONDITIONS = _read("conditions")
DICTIONARIES = _read("dictionaries")
EHRSHOT = _read("ehrshot")
FLOWSHEET = _read("flowsheet")
ITEMS = _read("items")
NOTES = _read("notes")
PROFILES = _read("profiles")

LABS, VITALS, DRUGS = ITEMS["labs"], ITEMS["vitals"], ITEMS["drugs"]
MEASURES = LABS | VITALS


def every(step: timedelta, start: datetime, end: datetime) -> Iterator[datetime]:
    while start < end:
        yield start
        start += step


def midnight(time: datetime) -> datetime:
    return whole_minute(time).replace(hour=0, minute=0)


def whole_minute(time: datetime) -> datetime:
    return time.replace(second=0, microsecond=0)


def single_precision(value: float) -> float:
    """Adds the noise of a 32-bit float: 32.3 becomes 32.29999923706055."""
    return struct.unpack("f", struct.pack("f", value))[0]
