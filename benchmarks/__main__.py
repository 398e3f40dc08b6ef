"""`python -m benchmarks [NAME ...]` runs benchmarks and prints each beside its baseline."""

import os
import sys
from importlib import import_module
from pathlib import Path

import click
from platformdirs import user_cache_path

from benchmarks.harness import Result
from longchart.formats import write_rows

NAMES = ("commands", "scoring", "retrieval", "report", "generation", "warehouse", "full_size")


def row(result: Result) -> list[str]:
    ratio = baseline = ""
    if result.baseline_seconds:
        baseline = f"{result.baseline_seconds:.3g}"
        # "At most" bounds the time that Longchart takes; "at least" is a speed-up.
        factor = result.seconds / result.baseline_seconds
        ratio = f"{factor if result.target.startswith('at most') else 1 / factor:.1f}x"
    return [result.work, f"{result.seconds:.3g}", result.baseline, baseline, ratio, result.target, result.note]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Runs the named benchmarks, or all. Data sets are kept in $LONGCHART_BENCH_DIR for the next time."""
    scratch = Path(os.environ.get("LONGCHART_BENCH_DIR") or user_cache_path("longchart") / "bench")
    scratch.mkdir(parents=True, exist_ok=True)
    rows = []
    for name in names or NAMES:
        for result in import_module(f"benchmarks.{name}").measure(scratch):
            rows.append(row(result))
            click.echo(" | ".join(rows[-1]), err=True)
    write_rows(sys.stdout, ["work", "seconds", "baseline", "its seconds", "ratio", "target", "note"], rows)


if __name__ == "__main__":
    main()
