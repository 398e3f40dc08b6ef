"""Runs `longchart` as a user does, in a process of its own."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from longchart import Warehouse

# A process inherits the peak memory of its parent, so a small one stands between the benchmark and the command.
_WATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print([time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss])
"""


class Cost(NamedTuple):
    seconds: float
    peak_gb: float


def longchart(warehouse: Warehouse, *arguments: str | Path) -> Cost:
    """The peak memory is that of the largest process, dbt's included."""
    command = [sys.executable, "-m", "longchart", "--warehouse", warehouse.path, *arguments]
    seconds, peak = json.loads(subprocess.check_output([sys.executable, "-c", _WATCH, *command]))
    return Cost(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e9)


def new_warehouse(file: Path) -> Warehouse:
    warehouse = Warehouse(file)
    remove(warehouse)
    return warehouse


def remove(warehouse: Warehouse) -> None:
    shutil.rmtree(warehouse.beside, ignore_errors=True)
    for file in warehouse.path.parent.glob(f"{warehouse.path.name}*"):
        file.unlink()
