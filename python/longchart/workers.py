"""Where steps run: in this process, or on a Dask cluster. A step is `step(setup, items) -> results`."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlsplit

from longchart.errors import LongchartError
from longchart.privacy import is_loopback

Setup = TypeVar("Setup")
Item = TypeVar("Item")
Result = TypeVar("Result")
Step = Callable[[Setup, Sequence[Item]], Iterable[Result]]

# Small enough that a lost worker costs little; large enough to fill a batch.
SLICES_PER_WORKER = 4


def batches(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Workers:
    """This process."""

    @property
    def count(self) -> int:
        return 1

    def map(self, step: Step[Setup, Item, Result], setup: Setup, items: Sequence[Item]) -> Iterator[Result]:
        """Yields the step's results as they come, in any order."""
        if items:
            yield from step(setup, items)


class Cluster(Workers):
    """Dask's workers. They get items and return results, so they need no access to the warehouse."""

    def __init__(self, client: Any) -> None:
        self._client = client

    @property
    def count(self) -> int:
        return max(1, len(self._client.nthreads()))

    def map(self, step: Step[Setup, Item, Result], setup: Setup, items: Sequence[Item]) -> Iterator[Result]:
        from distributed import KilledWorker, as_completed

        if not items:
            return
        self._client.wait_for_workers(1)
        for address in self._client.nthreads():
            require_private(address)
        # Neighbours stay together, since they share a record or a reference.
        slices = batches(items, -(-len(items) // (self.count * SLICES_PER_WORKER)))
        tasks = [self._client.submit(_Task(step, setup, part), pure=False) for part in slices]
        for task in as_completed(tasks, loop=self._client.loop):
            try:
                yield from task.result()
            except KilledWorker as error:
                raise LongchartError(
                    "Several workers died on one batch. Give them more memory, then run again."
                ) from error


@contextmanager
def connect(scheduler: str | None) -> Iterator[Workers]:
    """The workers of the Dask scheduler at an address, or this process if there is none."""
    if scheduler is None:
        yield Workers()
        return
    require_private(scheduler)
    try:
        from distributed import Client, Security
    except ImportError as error:
        raise LongchartError("Clusters need Dask. Install Longchart with its `cluster` extra.") from error
    try:
        security = Security(require_encryption=scheduler.startswith("tls://"))
        client = Client(scheduler, security=security, set_as_default=False)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise LongchartError(f"Cannot connect to the scheduler at {scheduler}: {error}") from error
    with client:
        yield Cluster(client)


def require_private(address: str) -> None:
    """Records travel to workers, so any address but loopback must use TLS."""
    url = urlsplit(address if "://" in address else f"tcp://{address}")
    if url.scheme != "tls" and (url.username or not is_loopback(url.hostname or "")):
        raise LongchartError(
            f"{address} is not this machine, so records would cross the network in the clear. "
            "Start the cluster with TLS and use a tls:// address (docs/clusters.md)."
        )


_ONE_AT_A_TIME = threading.Lock()


@dataclass(repr=False)  # Dask logs a failed task's repr, which must not show records.
class _Task:
    step: Step[Any, Any, Any]
    setup: Any
    items: Sequence[Any]

    def __call__(self) -> list[Any]:
        with _ONE_AT_A_TIME:  # A worker has one copy of each model, however many threads it has.
            return list(self.step(self.setup, self.items))
