import pytest

from benchmarks.report import fill
from longchart.report import report
from warehouses import copy_of


@pytest.fixture(scope="session")
def study_report(studied, tmp_path_factory):
    """The report on a real run of all four tasks, with its exports in the folder `export` beside it."""
    folder = tmp_path_factory.mktemp("study-report")
    return report(studied, folder / "report.html", export=folder / "export")


@pytest.fixture
def grid(built, tmp_path):
    """Makes a warehouse of made-up results for some tasks, in which later models score higher."""

    def make(tasks, models=("small", "large"), cases=60, change=""):
        warehouse = copy_of(built, tmp_path)
        fill(warehouse, cases, models)
        with warehouse.write() as con:
            con.execute("delete from results.configurations where task not in ?", [tasks])
            con.execute(change or "select 1")
        return warehouse

    return make
