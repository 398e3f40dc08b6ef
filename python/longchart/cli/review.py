"""The review command."""

import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from longchart.cli.group import FOLDER, main, with_warehouse
from longchart.formats import printable

if TYPE_CHECKING:
    from longchart.warehouse import Warehouse


@main.command()
@click.option("--experiment", help="Default: the last one that ran.")
@click.option("--compare", nargs=2, metavar="ONE OTHER", help="Two configurations, by name or by the start of the id.")
@click.option("--pairs", type=click.IntRange(min=1), help="How many cases to rate. Default: 10.")
@click.option("--seed", type=int, help="Draws the cases and the sides. Default: 0.")
@click.option("--name", help="The review to resume or create. Default: made from the options above.")
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free port.")
@click.option("--unblinded", is_flag=True, help="Browse every generation instead, with its prompt and reference.")
@click.option("--umls", type=FOLDER, help="With --unblinded: mark concepts with this UMLS.")
@with_warehouse
def review(warehouse: "Warehouse", port: int, unblinded: bool, umls: Path | None, **options: Any) -> None:
    """Serve a blinded review of two systems to a browser on this machine.

    By default it compares direct generation with RAG for the best model's discharge summaries, as the paper does, or
    else the two best systems. The same command resumes it.
    """
    from longchart.review import browser_site, open_sample, review_site

    given = {name: value for name, value in options.items() if value is not None}
    if unblinded and given:
        raise click.UsageError(f"--{next(iter(given))} is for a blinded review. The browser has filters on its page.")
    if umls and not unblinded:
        raise click.UsageError("--umls goes with --unblinded.")
    if unblinded:
        site, about = browser_site(warehouse, umls), "Unblinded: keep this address from anyone who rates."
    else:
        sample = open_sample(warehouse, **given)
        site = review_site(warehouse, sample)
        about = f"{'New' if sample.is_new else 'Resuming'} review '{sample.name}', {len(sample.pairs)} pairs of:"
        about += "".join(f"\n  {system}" for system in sample.systems)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), site.serving(port) as url:
        click.echo(f"{printable(about)}\nOpen {url}\nCtrl-C stops it.")
        while True:
            time.sleep(1)
    if not site.deliver(0):
        click.echo(f"The last ratings are safe in {warehouse.beside}, and move in once {warehouse.path} is free.")
