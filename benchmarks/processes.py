"""Runs `longchart` as a user does, in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import timed
from longchart import Warehouse


class Cost(NamedTuple):
    seconds: float
    peak_gb: float


def longchart(warehouse: Warehouse, *arguments: str | Path) -> Cost:
    """The peak memory is that of the largest process, dbt's included."""
    command = [sys.executable, "-m", "longchart", "--warehouse", warehouse.path, *arguments]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    seconds, (_, status, usage) = timed(lambda: os.wait4(process.pid, 0))
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9)


def new_warehouse(file: Path) -> Warehouse:
    warehouse = Warehouse(file)
    remove(warehouse)
    return warehouse


def remove(warehouse: Warehouse) -> None:
    shutil.rmtree(warehouse.beside, ignore_errors=True)
    for file in warehouse.path.parent.glob(f"{warehouse.path.name}*"):
        file.unlink()
