"""Progress on the terminal, and the time and memory that a step took."""

import resource
import sys
from typing import Any

from tqdm import tqdm


def progress_bar(title: str, total: int, unit: str) -> "tqdm[Any]":
    """Nothing is drawn if there is nothing to do. A log file gets a line a minute."""
    return tqdm(desc=title, total=total, unit=unit, disable=not total, mininterval=0.2 if sys.stderr.isatty() else 60)


def peak_memory_bytes() -> int:
    """The most that this process has held so far, on its GPUs if it uses any, else in main memory."""
    torch = sys.modules.get("torch")
    if torch and torch.cuda.is_initialized():
        return sum(torch.cuda.max_memory_allocated(device) for device in range(torch.cuda.device_count()))
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
