import pytest
from click.testing import CliRunner

from longchart.cli import main


@pytest.fixture
def cli():
    """Runs a command on a warehouse, and returns what it printed."""

    def invoke(warehouse, *arguments, fails=False):
        result = CliRunner().invoke(
            main, [*map(str, arguments), "--warehouse", str(warehouse.path)], catch_exceptions=False
        )
        assert bool(result.exit_code) == fails, result.output
        return result.output

    return invoke
