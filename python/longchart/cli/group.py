"""What all subcommands share: the warehouse option, and errors without tracebacks."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from longchart.errors import LongchartError
from longchart.formats import FORMATS, printable, write_rows

if TYPE_CHECKING:
    from longchart.warehouse import Row

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

_warehouse_option = click.option(
    "--warehouse", type=FILE, help="The DuckDB file. Default: $LONGCHART_WAREHOUSE, else longchart.duckdb."
)
format_option = click.option("--format", "form", type=click.Choice(FORMATS), default="table", show_default=True)


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except RuntimeError as error:
            if str(error) == "Query interrupted":  # How DuckDB reports Ctrl-C.
                raise KeyboardInterrupt from error
            raise
        except (LongchartError, OSError) as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="longchart")
@_warehouse_option
def main(warehouse: Path | None) -> None:
    """Turns long patient records into LLM inputs, summaries and scores that you can query in SQL.

    Start with `longchart demo`, or with `load`, `build` and `run` on your own data.
    """
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    if warehouse:
        os.environ["LONGCHART_WAREHOUSE"] = str(warehouse)


def with_warehouse(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --warehouse, and passes the command a Warehouse."""

    @_warehouse_option
    @wraps(command)
    def opened(warehouse: Path | None, **options: Any) -> None:
        from longchart.warehouse import Warehouse

        command(Warehouse(warehouse), **options)

    return opened


def show(rows: Sequence["Row"], form: str = "table") -> None:
    if rows or form == "json":
        write_rows(sys.stdout, list(rows[0]) if rows else [], [list(row.values()) for row in rows], form)
