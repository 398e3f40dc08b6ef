"""Commands that show where things came from, and one patient's summary."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from longchart.cli.group import FOLDER, main, show, with_warehouse
from longchart.formats import printable
from longchart.load import SOURCES

if TYPE_CHECKING:
    from longchart.summarize import Concern
    from longchart.warehouse import Warehouse

_ID = click.IntRange(-(2**63), 2**63 - 1)
_source_option = click.option(
    "--source", type=click.Choice(SOURCES, case_sensitive=False), help="Needed only if several sources have the id."
)


def _format_option(*forms: str) -> Callable[..., Any]:
    return click.option("--format", "form", type=click.Choice(forms), default=forms[0], show_default=True)


@main.command()
@_format_option("text", "json")
@with_warehouse
def status(warehouse: "Warehouse", form: str) -> None:
    """Show what the warehouse holds, what is stale, and what to run next."""
    from longchart.audit.status import status
    from longchart.audit.wording import status_text

    found = status(warehouse)
    _print(form, asdict(found), status_text(found))


@main.command()
@click.argument("name", metavar="ID|TABLE")
@click.argument("row_id", type=_ID, required=False, metavar="[ROW_ID]")
@_source_option
@_format_option("text", "json")
@with_warehouse
def trace(warehouse: "Warehouse", name: str, row_id: int | None, source: str | None, form: str) -> None:
    """Trace a prompt back to its raw rows, or a raw row forward.

    Given the id of a generation or an input: the prompt, each line's raw rows, what was retrieved and what was cut.
    Given a raw table and a row id, as in `trace labevents 1234`: where that row went, or which rule dropped it.
    """
    from longchart.audit.raw_rows import trace_row
    from longchart.audit.trace import trace
    from longchart.audit.wording import row_text, trace_text

    if row_id is None:
        found = trace(warehouse, name)
        _print(form, found, trace_text(found))
    else:
        found = trace_row(warehouse, name, row_id, source)
        _print(form, found, row_text(found))


@main.command()
@click.argument("column", metavar="MODEL.COLUMN")
@_format_option("tree", "mermaid", "json")
@click.option("--all", "everything", is_flag=True, help="Draw every model on the way, not only the Python steps.")
@with_warehouse
def lineage(warehouse: "Warehouse", column: str, form: str, everything: bool) -> None:
    """Follow a column, such as leaderboard.mean, back to the raw columns."""
    from longchart.audit.lineage import as_json, as_mermaid, as_tree, lineage

    found = lineage(warehouse, column)
    _print(form, as_json(found), [(as_mermaid if form == "mermaid" else as_tree)(found, everything)])


@main.command()
@click.argument("folder", type=FOLDER)
@_format_option("parquet", "csv")
@click.option("--with-text", is_flag=True, help="Add prompts, outputs, references, passages and comments.")
@click.option("--experiment", metavar="NAME", help="Only this experiment's results.")
@with_warehouse
def export(warehouse: "Warehouse", folder: Path, form: str, with_text: bool, experiment: str | None) -> None:
    """Write the results as files, without record text unless asked."""
    from longchart.audit.export import export

    counts = export(warehouse, folder, form, with_text, experiment)
    show([{"file": name, "rows": count} for name, count in counts.items()])
    click.echo(f"Wrote {len(counts)} files to {folder}. They hold {'' if with_text else 'no '}record text.")


def _window(context: click.Context, option: click.Parameter, value: str | None) -> int | str | None:
    if value in (None, "stay"):
        return value
    if not re.fullmatch(r"[1-9]\d{0,5}", value or ""):
        raise click.BadParameter("Give a number of hours, or `stay`.")
    return int(value or "")


@main.command()
@click.option("--admission", type=_ID, required=True, metavar="ID", help="The hadm_id of any loaded admission.")
@click.option("--day", type=click.IntRange(1), help="Write this hospital day's Assessment and Plan instead.")
@click.option("--show-input", is_flag=True, help="Print the chronology, and load no model.")
@click.option("--model", help="An alias, hub id or folder. Default: qwen2.5-7b.")
@click.option("--quantization", type=click.Choice(["auto", "none", "int8", "int4", "float32"]), default="auto")
@click.option("--max-new-tokens", type=click.IntRange(1), default=1000, show_default=True, help="For each section.")
@click.option("--window", callback=_window, metavar="HOURS|stay", help="Default: stay; with --day, the study's hours.")
@click.option("--setting", help="Default: combined; with --day, single_day.")
@click.option("--approach", type=click.Choice(["direct", "extract_first"]), default="direct", show_default=True)
@_source_option
@with_warehouse
def summarize(
    warehouse: "Warehouse",
    show_input: bool,
    model: str | None,
    quantization: str,
    max_new_tokens: int,
    approach: str,
    **which: Any,
) -> None:
    """Write one admission's discharge summary, and check it against the record."""
    from longchart import llm
    from longchart.summarize import concerns, prompts_for, read_chart

    chart = read_chart(warehouse, **which)
    if show_input:
        click.echo(printable(chart.text) or "The input is empty.", err=not chart.record)
        return
    prompts = prompts_for(chart, llm.resolve(model or llm.DEFAULT_MODEL, quantization), approach, max_new_tokens)
    if (excerpt := prompts[0].excerpt).dropped_tokens:
        advice = " --approach extract_first reads all of it." if approach == "direct" else ""
        lost = f"its oldest {excerpt.dropped_tokens:,} of {excerpt.input_tokens:,} tokens"
        click.echo(f"The record was cut to fit the model's context: {lost} are left out.{advice}\n")
    written = []
    for prompt in prompts:
        click.secho((prompt.ask.part or prompt.ask.section).replace("_", " ").capitalize(), bold=True)
        for piece in llm.stream(prompt.model, prompt.request):
            click.echo(printable(piece), nl=False)
            written.append(piece)
        click.echo("\n")
        written.append("\n\n")
    click.secho("To check against the record", bold=True)
    found = [_concern_text(concern) for concern in concerns(chart, "".join(written))]
    click.echo(
        printable("\n".join(found)) or "No value, drug or problem was flagged. Other statements are not checked."
    )


def _concern_text(concern: "Concern") -> str:
    text = f'- "{concern.text}": {concern.reason}'
    if not (row := concern.row):
        return text
    says = row["label"].rstrip(":") if row.get("kind") == "note" else f"{row['label']} {row['value']}"
    return f"{text} ({row['source_table']} {row['source_row_id']}: {says}, {row['event_time']:%Y-%m-%d %H:%M})"


def _print(form: str, found: Any, lines: Iterable[str]) -> None:
    click.echo(printable(json.dumps(found, indent=2, default=str) if form == "json" else "\n".join(lines)))
