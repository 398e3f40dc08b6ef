"""Commands that make, load, build and query the warehouse."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from longchart.cli.group import FILE, FOLDER, format_option, main, show, with_warehouse
from longchart.formats import write_rows
from longchart.load import SOURCES

if TYPE_CHECKING:
    from longchart.warehouse import Warehouse


@main.command()
@click.argument("folder", type=FOLDER)
@click.option("--patients", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
def synth(folder: Path, patients: int, seed: int) -> None:
    """Write synthetic MIMIC-III and EHRSHOT files."""
    from longchart.synth import synth

    synth(folder, patients, seed)
    click.echo(f"Wrote {folder / 'mimic3'} and {folder / 'ehrshot'}.")


@main.command()
@click.argument("source", type=click.Choice(SOURCES, case_sensitive=False))
@click.argument("folder", type=FOLDER)
@click.option("--concepts", type=FILE, help="An Athena CONCEPT.csv with descriptions of EHRSHOT or MEDS codes.")
@with_warehouse
def load(warehouse: "Warehouse", source: str, folder: Path, concepts: Path | None) -> None:
    """Load a data set as downloaded, replacing that source's tables."""
    from longchart.load import load
    from longchart.query import unnamed_share

    files = load(warehouse, source, folder, concepts=concepts)
    show(
        [{"table": file.table, "rows": file.rows, "file": file.path.name if file.path else "absent"} for file in files]
    )
    if (share := unnamed_share(warehouse, source)) is not None:
        click.echo(f"{share:.1%} of events have a code without a description (see marts.unnamed_codes).")
    click.echo("Next: longchart build")


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("dbt_arguments", nargs=-1, type=click.UNPROCESSED)
@with_warehouse
def build(warehouse: "Warehouse", dbt_arguments: tuple[str, ...]) -> None:
    """Run `dbt build` on the bundled project."""
    from longchart.build import build

    build(warehouse, *dbt_arguments)


@main.command()
@click.argument("query")
@format_option
@with_warehouse
def sql(warehouse: "Warehouse", query: str, form: str) -> None:
    """Run a read-only query. Tables for analysts are in the schema `marts`."""
    from longchart.query import query as run_query

    write_rows(sys.stdout, *run_query(warehouse, query), form)
