"""How long the light commands, and a finished run, take to answer."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.harness import Result
from benchmarks.processes import longchart, new_warehouse


def measure(scratch: Path) -> Iterator[Result]:
    warehouse = new_warehouse(scratch / "commands.duckdb")
    yield Result("longchart demo", longchart(warehouse, "demo").seconds, "under 300 s", note="models cached")
    yield Result("A finished run repeated", longchart(warehouse, "run", "demo").seconds, "under 10 s")
    for arguments in (["--help"], ["status"], ["sql", "from marts.cohort"], ["sql", "from marts.leaderboard"]):
        seconds = median(longchart(warehouse, *arguments).seconds for _ in range(5))
        yield Result(" ".join(["longchart", *arguments]), seconds, "under 0.5 s", note="median of 5")
