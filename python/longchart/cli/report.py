"""The report command."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from longchart.cli.group import FILE, FOLDER, main, with_warehouse

if TYPE_CHECKING:
    from longchart.warehouse import Warehouse


@main.command()
@click.option("--out", type=FILE, default="report.html", show_default=True, help="The HTML file to write.")
@click.option("--experiment", metavar="NAME", help="Default: every experiment, each on its own.")
@click.option("--export", type=FOLDER, help="Also write tables as CSV and LaTeX, and figures as SVG, to this folder.")
@with_warehouse
def report(warehouse: "Warehouse", out: Path, experiment: str | None, export: Path | None) -> None:
    """Write findings, tables and figures to one HTML file that holds no record text."""
    from longchart.report import report as write_report

    click.echo(write_report(warehouse, out, experiment, export))
