import duckdb
import pytest

from longchart.synth import synth


@pytest.fixture(scope="package")
def forty_patients(tmp_path_factory):
    folder = tmp_path_factory.mktemp("synth")
    synth(folder, patients=40)
    return folder


@pytest.fixture(scope="package")
def open_csv():
    """Opens a folder's CSV files as tables named after them, and gives a function that runs a query."""

    def opened(folder):
        db = duckdb.connect(config={"threads": 1})
        options = {"header": True, "sep": ",", "quotechar": '"', "escapechar": '"', "sample_size": -1}
        for file in folder.rglob("*.csv*"):
            name = file.parent.name if file.name == "labeled_patients.csv" else file.name.split(".")[0]
            db.read_csv(str(file), **options).create(name.lower())
        return lambda query: db.execute(query).fetchall()

    return opened
