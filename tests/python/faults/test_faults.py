import random
import signal

import pytest

from faults.results import assert_same_results, without_results
from longchart import LongchartError, Warehouse, schema
from longchart.query import query

# Where to die, in the pipeline's order, and the most calls that may pass first. Each run takes up the last one's work.
PLACES = [
    ("longchart.load.copier:Copier.copy", 12),
    ("longchart.load.loader:_record", 12),
    ("longchart.load.loader:_empty_tables", 1),
    ("dbt", 30),
    ("dbt", 60),
    ("pyarrow.parquet:write_table", 4),  # a part is half written
    ("longchart.parts:Parts.save", 6),
    ("longchart.parts:_insert_new", 3),  # an import has not committed
    ("longchart.index.store:VectorStore._connect", 3),
    ("longchart.index.store:VectorStore.add", 2),
    ("longchart.run.writer:Writer._save_prompts", 1),
    ("longchart.llm:Reply.__init__", 5),
    ("longchart.llm:Reply.__init__", 9),
    ("shutil:rmtree", 1),  # an import has committed, and its parts are still there
    ("longchart.run.writer:Writer._ask", 1),
    ("longchart.run.writer:Writer._save_results", 1),
    ("longchart.run.writer:Writer._save_results", 1),
    ("longchart.run.scoring:score_pairs", 2),
    ("longchart.run.scoring:ground", 12),
    ("longchart.run.runner:score", 1),
]


def test_twenty_kills_lose_and_double_nothing(finish, undisturbed, tmp_path):
    rng, warehouse, calls = random.Random(0), Warehouse(tmp_path / "killed.duckdb"), []
    for place, most in PLACES:
        fault = (place, rng.randint(1, most), rng.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGINT]))
        assert finish(warehouse, fault=fault) not in (0, 3), fault
        if warehouse.path.exists():
            saved = query(warehouse, "select call_id, run_id from results.calls")[1]
            assert set(calls) <= set(saved), fault
            calls = saved
    assert finish(warehouse) == 0
    assert_same_results(warehouse, undisturbed)
    assert len({run_id for _, run_id in calls}) >= 4  # Several killed runs' work was kept.


@pytest.mark.parametrize("room", [2_000, 30_000], ids=["no room for a part", "no room in the warehouse"])
def test_a_full_disk_is_a_clear_error_and_the_next_run_finishes(finish, undisturbed, tmp_path, room):
    warehouse = without_results(undisturbed, tmp_path)
    assert finish(warehouse, file_size_limit=room) == 3
    assert finish(warehouse) == 0
    assert_same_results(warehouse, undisturbed)


def test_two_runs_at_once_double_nothing(start, undisturbed, tmp_path):
    warehouse = without_results(undisturbed, tmp_path)
    processes = [start(warehouse), start(warehouse)]
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0, 0]
    assert_same_results(warehouse, undisturbed)


def test_a_later_release_migrates_the_warehouse_and_this_one_then_refuses_it(undisturbed, tmp_path, monkeypatch):
    warehouse = without_results(undisturbed, tmp_path)
    (tmp_path / "next.sql").write_text("alter table results.builds add column mood varchar default 'fine'")
    with monkeypatch.context() as later:
        later.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "next.sql"])
        with warehouse.write():
            pass
        assert warehouse.sql("select mood from results.builds") == [{"mood": "fine"}]
    with pytest.raises(LongchartError, match="written by a newer Longchart"):
        warehouse.sql("select 1")
    with pytest.raises(LongchartError, match="written by a newer Longchart"), warehouse.write():
        pass


def test_only_the_owner_can_read_what_a_run_leaves(undisturbed):
    assert {path.stat().st_mode & 0o077 for path in undisturbed.path.parent.iterdir()} == {0}
    assert {"parts", "index"} <= {path.name for path in undisturbed.beside.iterdir()}
