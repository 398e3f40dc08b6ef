import pytest

from longchart import LongchartError, Warehouse


@pytest.mark.parametrize("name", ["results.duckdb", "Marts.v2.db", "raw_mimic3", "it's.duckdb", 'a "b".duckdb'])
def test_a_name_that_sql_cannot_use_is_refused(tmp_path, name):
    with pytest.raises(LongchartError, match="cannot be named"):
        Warehouse(tmp_path / name)


def test_a_name_that_only_resembles_one_is_kept(tmp_path):
    assert Warehouse(tmp_path / "it's results" / "results-2.duckdb").path.name == "results-2.duckdb"
