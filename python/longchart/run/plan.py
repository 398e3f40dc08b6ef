"""Pins an experiment's systems to exact models, prompts and data. A configuration's id covers all three."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from duckdb import DuckDBPyConnection

from longchart import llm
from longchart.build import Build
from longchart.errors import LongchartError
from longchart.experiment import Experiment
from longchart.experiment.grid import System, View, systems
from longchart.generate.prompts import YES_NO_TASKS, Ask, Wording
from longchart.hub import Checkpoint
from longchart.keys import key
from longchart.run import sample
from longchart.run.outside import read_answers
from longchart.warehouse import Row, rows


@dataclass(frozen=True)
class Configuration:
    """A system on one snapshot. It has a model to ask, or answers from a file, or is a baseline from SQL."""

    id: str
    snapshot_id: str
    system: System
    model: llm.Model | None = None
    asks: Sequence[Ask] = ()
    listing_asks: Sequence[Ask] = ()
    imported: Sequence[Row] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Plan:
    experiment: Experiment
    embedder: Checkpoint | None
    configurations: Sequence[Configuration]

    def row(self, configuration: Configuration) -> Row:
        """The configuration's row in results.configurations."""
        row = asdict(configuration.system) | {
            "configuration_id": configuration.id,
            "experiment": self.experiment.name,
            "snapshot_id": configuration.snapshot_id,
        }
        if model := configuration.model:
            row |= {
                "quantization": model.precision,
                "backend": model.backend,
                "model_revision": model.checkpoint.revision,
                "context_tokens": model.context_tokens,
                "max_new_tokens": self.experiment.max_new_tokens,
            }
        if self.embedder and configuration.system.approach == "rag":
            row["embedder"] = self.embedder.name
        return row


def make_plan(
    con: DuckDBPyConnection,
    experiment: Experiment,
    build: Build,
    models: dict[str, llm.Model],
    embedder: Checkpoint | None,
) -> Plan:
    """Draws the sample and lists the configurations. Leaves the temporary table `assignments` of cases to each."""
    views = sample.draw(con, experiment, build)
    if not views:
        raise LongchartError(
            f"'{experiment.name}' has no cases: the loaded data has none for its tasks and sample. "
            "marts.attrition shows what each cohort rule leaves."
        )
    snapshots, digests = sample.snapshots(con, build), sample.input_digests(con)
    wording = Wording(rows(con, "from seeds.prompts"), rows(con, "from seeds.retrieval_queries"))

    def identify(system: System, *details: object) -> tuple[str, str, System]:
        snapshot = snapshots[system.task]
        return key(experiment.name, snapshot, digests[system.view], asdict(system), details), snapshot, system

    configurations = [Configuration(*identify(system)) for system in _baselines(views)]
    for system in systems(experiment, views, _winners(con, experiment)):
        model = models[system.model]
        asks = wording.asks(system.task, system.prompt_style or "", system.query)
        listing = wording.asks("any") if system.approach == "extract_first" else []
        details = (model.identity, experiment.max_new_tokens, asks, listing, system.query and embedder)
        configurations.append(Configuration(*identify(system, details), model, asks, listing))
    for name, file in experiment.systems.items():
        for view, answers in read_answers(con, file).items():
            system = System(view.task, view.setting, view.window_hours, name, "imported")
            configurations.append(Configuration(*identify(system, key(answers)), imported=answers))
    _assign(con, configurations)
    return Plan(experiment, embedder, configurations)


def _baselines(views: Sequence[View]) -> list[System]:
    """Yesterday's note is the same in every setting, so it is copied once."""
    yesterday = [view for view in views if view.task == "assessment_plan"][-1:]
    named = [(view, "copy_yesterday") for view in yesterday]
    named += [(view, "extract") for view in views if view.task == "discharge"]
    named += [(view, name) for view in views if view.task in YES_NO_TASKS for name in ("always_yes", "always_no")]
    return [System(view.task, view.setting, view.window_hours, name, "baseline") for view, name in named]


def _winners(con: DuckDBPyConnection, experiment: Experiment) -> list[Row]:
    searched = "rag" in experiment.approaches and any(rag.winners_of for rag in experiment.rag)
    return rows(con, "from marts.rag_winners") if searched else []


def _assign(con: DuckDBPyConnection, configurations: Sequence[Configuration]) -> None:
    sample.temporary_table(
        con,
        "planned",
        "configuration_id varchar, snapshot_id varchar, task varchar, setting varchar, window_hours integer, "
        "model_key varchar",
        [
            asdict(one.system.view)
            | {
                "configuration_id": one.id,
                "snapshot_id": one.snapshot_id,
                "model_key": one.model and one.model.identity,
            }
            for one in configurations
        ],
    )
    con.execute("""
        create temp table assignments as
        select configuration_id, case_id, input_id, is_empty
        from planned inner join sampled_inputs as inputs
            on planned.task = inputs.task and planned.setting = inputs.setting
            and planned.window_hours is not distinct from inputs.window_hours
    """)
