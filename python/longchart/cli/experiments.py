"""Commands that run experiments."""

import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from longchart.cli.group import FILE, FOLDER, main, show, with_warehouse
from longchart.formats import write_rows

if TYPE_CHECKING:
    from longchart.run import Outcome
    from longchart.warehouse import Warehouse

_OPTIONS: list[Callable[..., Any]] = [
    click.option("--model", "models", multiple=True, help="Use this model instead of the experiment's. Repeatable."),
    click.option("--quantization", help="auto, none, int8, int4 or float32."),
    click.option("--embedder", help="Hub id or folder of the model that embeds passages."),
    click.option("--encoder", help="Hub id or folder of the encoder for BERTScore."),
    click.option("--umls", type=FOLDER, help="A folder with MRCONSO.RRF and MRSTY.RRF."),
    click.option("--cases", type=int, help="Sample this many cases per task."),
    click.option("--max-new-tokens", type=int),
    click.option("--scheduler", metavar="ADDRESS", help="Spread the work over this Dask cluster."),
    with_warehouse,
]


def _experiment_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@main.command()
@with_warehouse
def demo(warehouse: "Warehouse") -> None:
    """Take synthetic data through every step with small models."""
    from longchart.demo import demo
    from longchart.report import report

    _report(warehouse, demo(warehouse))
    click.echo(f"Report: {report(warehouse, warehouse.path.with_name('report.html')).resolve()}")


@main.command()
@click.argument("experiment")
@click.option("--dry-run", is_flag=True, help="Print the calls and prompt tokens still to do, and stop.")
@_experiment_options
def run(warehouse: "Warehouse", experiment: str, dry_run: bool, **options: Any) -> None:
    """Index, generate and score a preset or a YAML file.

    The presets are demo, paper, rag-search and probes. Work that is already done is skipped.
    """
    outcome = _run(warehouse, experiment, ("index", "generate", "score"), dry_run=dry_run, **options)
    if not dry_run:
        _report(warehouse, outcome)
        return
    show([asdict(estimate) for estimate in outcome.to_do])
    calls, tokens = (sum(getattr(one, name) for one in outcome.to_do) for name in ("calls", "prompt_tokens"))
    click.echo(f"Still to do: {calls:,} calls, {tokens:,} prompt tokens.")


@main.command()
@click.argument("experiment")
@_experiment_options
def index(warehouse: "Warehouse", experiment: str, **options: Any) -> None:
    """Embed the passages that an experiment's retrieval needs."""
    click.echo(f"Embedded {_run(warehouse, experiment, ['index'], **options).embedded:,} new texts.")


@main.command()
@click.argument("experiment")
@_experiment_options
def generate(warehouse: "Warehouse", experiment: str, **options: Any) -> None:
    """Write an experiment's outputs and predictions."""
    _conclude(_run(warehouse, experiment, ["generate"], **options))


@main.command()
@click.argument("experiment", required=False)
@click.option("--pairs", type=FILE, help="Score a CSV or JSON Lines file of `reference` and `output`, and print CSV.")
@_experiment_options
def score(warehouse: "Warehouse", experiment: str | None, pairs: Path | None, **options: Any) -> None:
    """Score an experiment's outputs, or a file of pairs."""
    if experiment and not pairs:
        _report(warehouse, _run(warehouse, experiment, ["score"], **options))
    elif pairs and not experiment:
        from longchart.score_file import METRICS, score_file

        scores = score_file(pairs, options["encoder"], options["umls"])
        write_rows(sys.stdout, METRICS, ([getattr(score, name) for name in METRICS] for score in scores), "csv")
    else:
        raise click.UsageError("Give either an experiment or --pairs.")


@main.command()
@click.argument("experiment")
@click.option("--out", type=FILE, required=True, help="A .jsonl, .csv or .parquet file.")
@click.option("--cases", type=int, help="Sample this many cases per task.")
@with_warehouse
def export_inputs(warehouse: "Warehouse", experiment: str, out: Path, cases: int | None) -> None:
    """Write an experiment's inputs for a system outside Longchart.

    The file holds record text. Add a column `output`, and name the file under `systems` in the experiment.
    """
    from longchart.audit.export import export_inputs
    from longchart.experiment import read_experiment

    rows = export_inputs(warehouse, read_experiment(experiment, sample={"cases": cases} if cases else None), out)
    click.echo(f"Wrote {rows:,} rows to {out}.")


def _run(
    warehouse: "Warehouse",
    source: str,
    steps: Any,
    models: tuple[str, ...],
    cases: int | None,
    scheduler: str | None,
    dry_run: bool = False,
    **overrides: Any,
) -> "Outcome":
    from longchart.experiment import read_experiment
    from longchart.run import run

    sample = None if cases is None else {"cases": cases}
    experiment = read_experiment(source, models=models or None, sample=sample, **overrides)
    outcome = run(warehouse, experiment, steps, dry_run=dry_run, scheduler=scheduler)
    for task in outcome.empty_tasks:
        click.echo(f"The loaded data has no cases for {task}.", err=True)
    return outcome


def _report(warehouse: "Warehouse", outcome: "Outcome") -> None:
    from longchart.query import caveats, headline

    if not outcome.waiting:
        for title, rows in headline(warehouse, outcome.experiment).items():
            click.echo(f"\nLeaderboard: {title}")
            show(rows)
        click.echo("\n".join(["", *caveats(warehouse, outcome.experiment)]))
    _conclude(outcome)


def _conclude(outcome: "Outcome") -> None:
    click.echo(f"Made {outcome.calls:,} model calls and scored {outcome.scored:,} outputs.")
    if outcome.waiting:
        click.echo(
            "The warehouse is open in another program. The results are saved, and the next command imports them."
        )
    if outcome.failures:
        raise click.ClickException(
            f"{outcome.failures:,} prompts failed (see `error` in marts.generations). Run again to retry them."
        )
