"""Expands an experiment into the systems that it tests."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from longchart.errors import LongchartError
from longchart.experiment.spec import Exclusion, Experiment, Section
from longchart.warehouse import Row

MAX_CONFIGURATIONS = 10_000


@dataclass(frozen=True)
class View:
    """Which of a case's inputs a system reads. No window length means the whole stay."""

    task: str
    setting: str
    window_hours: int | None


@dataclass(frozen=True)
class System:
    """A model used in one way on one view, or a baseline. Fields that do not apply are None."""

    task: str
    setting: str
    window_hours: int | None
    model: str
    approach: str
    prior_notes: str | None = None
    prompt_style: str | None = None
    top_k: int | None = None
    chunk_size: int | None = None
    chunk_overlap: int | None = None
    query: str | None = None
    passage_order: str | None = None

    @property
    def view(self) -> View:
        return View(self.task, self.setting, self.window_hours)


def views(experiment: Experiment, fixed_hours: Mapping[str, int]) -> list[View]:
    """`fixed_hours` is the window length of the tasks that have only one."""
    return [
        View(task, setting, None if hours == "stay" else hours)
        for task, options in experiment.tasks
        if options
        for setting in options.settings
        for hours in getattr(options, "window_hours", None) or [fixed_hours[task]]
    ]


def systems(experiment: Experiment, views: Sequence[View], winners: Sequence[Row] = ()) -> list[System]:
    """Every use of the experiment's models. `winners` are rows of marts.rag_winners."""
    found = list(islice(_combinations(experiment, views, winners), MAX_CONFIGURATIONS + 1))
    if len(found) > MAX_CONFIGURATIONS:
        raise LongchartError(f"'{experiment.name}' has more than {MAX_CONFIGURATIONS:,} configurations. Split it.")
    kept = (system for system in found if not any(_matches(system, rule) for rule in experiment.exclude))
    return list(dict.fromkeys(kept))


def _combinations(experiment: Experiment, views: Sequence[View], winners: Sequence[Row]) -> Iterator[System]:
    best = {(row["experiment"], row["task"], row["model"]): row for row in winners}
    for model, view, approach, style in product(experiment.models, views, experiment.approaches, experiment.prompts):
        options: Section = getattr(experiment.tasks, view.task)
        for prior_notes in [None] if view.setting == "no_prior" else getattr(options, "prior_notes", [None]):
            system = System(view.task, view.setting, view.window_hours, model.name, approach, prior_notes, style)
            if approach != "rag":
                yield system
                continue
            for rag in experiment.rag:
                winner = best.get((rag.winners_of, view.task, model.name))
                sizes = {name: (winner or dict(rag))[name] for name in ("top_k", "chunk_size", "chunk_overlap")}
                for query, order in product([winner["query"]] if winner else rag.query, rag.order):
                    yield replace(system, **sizes, query=query, passage_order=order)


def _matches(system: System, rule: Exclusion) -> bool:
    return all(getattr(system, name) == value for name, value in rule if value is not None)
