import pytest

from longchart import Warehouse
from sql.examples import add_examples
from sql.records import Records, add_boundary_records
from warehouses import build_models


@pytest.fixture(scope="session")
def crafted(tmp_path_factory):
    """The generated boundary records and the written examples, built. Shared: change only a copy."""
    warehouse, records = Warehouse(tmp_path_factory.mktemp("crafted") / "crafted.duckdb"), Records()
    add_boundary_records(records, patients=60, seed=0)
    add_examples(records)
    records.save(warehouse)
    build_models(warehouse)
    return warehouse
