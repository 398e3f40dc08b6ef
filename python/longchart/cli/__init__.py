"""The `longchart` command. Each subcommand imports what it needs when it runs, so that the light ones start at once."""

from longchart.cli import audit, data, experiments, report, review
from longchart.cli.group import main

__all__ = ["audit", "data", "experiments", "main", "report", "review"]
