"""MIMIC-III at full size, beside a tenth of it. It needs about 30 GB of disk."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Result
from benchmarks.warehouse import load_and_build, synthetic_mimic3


def measure(scratch: Path, scale: float = 1.0) -> Iterator[Result]:
    tenth, _ = load_and_build(scratch, "mimic3", synthetic_mimic3(scratch, scale / 10))
    seconds, note = load_and_build(scratch, "mimic3", synthetic_mimic3(scratch, scale))
    yield Result("MIMIC-III at full size", seconds, "at most 12x, under 8 GB", "a tenth of it", tenth, note)
