"""What grounding takes and gives."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Kind = Literal["value", "drug", "problem"]
Status = Literal["latest", "earlier", "absent", "supported", "ruled_out"]


@dataclass(frozen=True)
class Fact:
    """An event of the input. A note's `value` is its text.

    `hidden_row_id` is a later result of this measurement, in the same table, that the abnormal filter hid.
    """

    kind: Literal["measurement", "drug", "note"]
    label: str
    value: str | None
    unit: str | None
    source_table: str
    source_row_id: int
    time: datetime
    hidden_row_id: int | None = None


@dataclass(frozen=True)
class Mark:
    """A verdict on `output[start:end]`, with the raw row behind it unless the status is absent.

    Values and drugs are latest, earlier or absent. Problems are supported, ruled_out or absent.
    """

    start: int
    end: int
    kind: Kind
    status: Status
    source_table: str | None = None
    source_row_id: int | None = None
    hidden_row_id: int | None = None
