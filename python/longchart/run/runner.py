"""The order of a run's steps."""

import sys
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from longchart import llm
from longchart.build import ensure_built
from longchart.experiment import Experiment, read_experiment
from longchart.experiment.spec import ModelOptions
from longchart.hub import locate
from longchart.index import Retriever
from longchart.keys import key
from longchart.parts import Parts
from longchart.run.desk import Desk
from longchart.run.estimate import Estimate, estimate
from longchart.run.jobs import count_asks, pending_jobs
from longchart.run.plan import Configuration, Plan, make_plan
from longchart.run.progress import peak_memory_bytes, progress_bar
from longchart.run.register import register
from longchart.run.scoring import score
from longchart.run.writer import Writer
from longchart.score import Scorers
from longchart.warehouse import Warehouse
from longchart.workers import Workers, connect

STEPS = ("index", "generate", "score")
JOBS_PER_BATCH = 64


@dataclass
class Outcome:
    """What a run did. Results that could not be imported yet, because the warehouse was open, are `waiting`."""

    experiment: str
    empty_tasks: list[str] = field(default_factory=list)
    embedded: int = 0
    calls: int = 0
    failures: int = 0
    scored: int = 0
    waiting: bool = False
    to_do: list[Estimate] = field(default_factory=list)


def run(
    warehouse: Warehouse,
    experiment: str | Path | Mapping[str, Any] | Experiment,
    steps: Sequence[str] = STEPS,
    *,
    dry_run: bool = False,
    scheduler: str | None = None,
) -> Outcome:
    """Does what is still to do of a preset, file or dictionary. Stale marts are built first."""
    experiment = read_experiment(experiment)
    warehouse.require()
    with connect(scheduler) as workers, closing(Desk(warehouse)) as desk, _alone(warehouse, experiment.name):
        # Every model is found before any work starts, so that a misspelt encoder does not cost a day of generating.
        models = dict(workers.map(_resolve, experiment.quantization, experiment.models))
        embedder = locate(experiment.embedder) if "rag" in experiment.approaches and models else None
        scorers = Scorers.choose(experiment.encoder, experiment.umls) if "score" in steps and not dry_run else None
        build = ensure_built(warehouse, experiment.discharge_windows)
        run_id = uuid.uuid4().hex[:20]
        with Parts(warehouse) as parts:
            with warehouse.read() as con:
                plan = make_plan(con, experiment, build, models, embedder)
                if not dry_run:
                    register(con, parts, plan, build, run_id)
                desk.fill(con, parts, scorers)
            parts.absorb()
            work = _Run(run_id, plan, desk, parts, workers)
            if dry_run:
                work.estimate()
            if "index" in steps and not dry_run:
                work.index()
            if "generate" in steps and not dry_run:
                work.generate()
            if scorers:
                work.score(scorers)
        work.outcome.waiting = bool(parts.waiting())
        return work.outcome


class _Run:
    def __init__(self, run_id: str, plan: Plan, desk: Desk, parts: Parts, workers: Workers) -> None:
        self.run_id, self.plan, self.desk, self.parts, self.workers = run_id, plan, desk, parts, workers
        self.retriever = Retriever(parts.warehouse.folder("index"), plan.embedder, workers) if plan.embedder else None
        planned = {one.system.task for one in plan.configurations}
        empty = [task for task, options in plan.experiment.tasks if options and task not in planned]
        self.outcome = Outcome(plan.experiment.name, empty)
        unfinished = {row["configuration_id"] for row in desk.sql("select distinct configuration_id from todo")}
        self.by_model: dict[llm.Model, list[Configuration]] = {}
        for one in plan.configurations:
            if one.model and one.id in unfinished:
                self.by_model.setdefault(one.model, []).append(one)

    def estimate(self) -> None:
        max_new_tokens = self.plan.experiment.max_new_tokens
        self.outcome.to_do = [estimate(self.desk, *pair, max_new_tokens) for pair in self.by_model.items()]

    def index(self) -> None:
        """Generated prior notes do not exist yet, so they are embedded as they are written."""
        searching = [
            one
            for configurations in self.by_model.values()
            for one in configurations
            if one.system.approach == "rag" and one.system.prior_notes != "generated"
        ]
        if not (retriever := self.retriever) or not searching:
            return
        with (
            self._step("index", self.plan.experiment.embedder, lambda: retriever.embedded),
            progress_bar("Indexing", count_asks(self.desk, searching), "search") as progress,
        ):
            for jobs in pending_jobs(self.desk, searching, 8 * JOBS_PER_BATCH * self.workers.count):
                searches = [search for job in jobs for search in job.searches()]
                retriever.index(searches)
                progress.update(len(searches))
        self.outcome.embedded = retriever.embedded

    def generate(self) -> None:
        for model, configurations in self.by_model.items():
            self._generate(model, configurations)

    def score(self, scorers: Scorers) -> None:
        with self._step("score", scorers.encoder_name, lambda: self.outcome.scored):
            self.outcome.scored = score(self.desk, self.parts, scorers, self.workers)

    def _generate(self, model: llm.Model, configurations: Sequence[Configuration]) -> None:
        writer = Writer(model, self.plan.experiment.max_new_tokens, self.run_id, self.desk, self.parts, self.workers)
        with (
            self._step("generate", model.name, lambda: writer.calls),
            progress_bar(f"{model.name} ({model.precision})", count_asks(self.desk, configurations), "prompt") as bar,
        ):
            for jobs in pending_jobs(self.desk, configurations, JOBS_PER_BATCH * self.workers.count):
                writer.write(jobs, self.retriever, bar)
        self.outcome.calls += writer.calls
        self.outcome.failures += writer.failures

    @contextmanager
    def _step(self, step: str, model: str, items: Callable[[], int]) -> Iterator[None]:
        start = time.perf_counter()
        yield
        cost = {"items": items(), "seconds": time.perf_counter() - start, "peak_memory_bytes": peak_memory_bytes()}
        if cost["items"]:
            self.parts.save(run_steps=[{"run_id": self.run_id, "step": step, "model": model} | cost])


def _resolve(quantization: str, models: Sequence[ModelOptions]) -> Iterator[tuple[str, llm.Model]]:
    """Runs where the models will, since the device there decides what `auto` means."""
    for model in models:
        server = model.server.server() if model.server else None
        yield model.name, llm.resolve(model.name, quantization, model.context_tokens, server)


@contextmanager
def _alone(warehouse: Warehouse, experiment: str) -> Iterator[None]:
    """A second run of one experiment waits for the first, and then finds its work done."""
    lock = FileLock(warehouse.folder("locks") / key(experiment))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print(f"Waiting for another run of '{experiment}' to end.", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
