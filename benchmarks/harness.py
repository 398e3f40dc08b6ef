"""What every benchmark reports, and the clock."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Result:
    """One row of the table. Without a baseline, the target is in seconds."""

    work: str
    seconds: float
    target: str
    baseline: str = ""
    baseline_seconds: float | None = None
    note: str = ""


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """The wall-clock seconds that a call takes, and its result."""
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result
