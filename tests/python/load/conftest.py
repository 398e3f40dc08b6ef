import duckdb
import pytest

from longchart.load.columns import declared_columns
from longchart.schema import RAW_TABLES
from longchart.warehouse import Warehouse


@pytest.fixture
def warehouse(tmp_path):
    return Warehouse(tmp_path / "warehouse" / "test.duckdb")


@pytest.fixture(scope="session")
def mimic3_headers():
    with duckdb.connect() as con:
        for ddl in RAW_TABLES:
            con.execute(ddl.read_text())
        tables = declared_columns(con, "raw_mimic3")
    return {table: ",".join(column.name for column in columns) + "\n" for table, columns in tables.items()}


@pytest.fixture
def mimic3(tmp_path, mimic3_headers):
    """A MIMIC-III folder with two patients and no other rows."""
    folder = tmp_path / "mimic3"
    folder.mkdir()
    for table, header in mimic3_headers.items():
        (folder / f"{table.upper()}.csv").write_text(header)
    with (folder / "PATIENTS.csv").open("a") as patients:
        patients.write("1,10,F,2050-01-02 00:00:00,,,,0\n2,11,M,2040-03-04 00:00:00,,,,0\n")
    return folder


@pytest.fixture
def write_parquet():
    def write(path, query):
        path.parent.mkdir(parents=True, exist_ok=True)
        duckdb.connect().sql(query).write_parquet(str(path))

    return write
