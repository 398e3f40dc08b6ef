import json

from longchart import Warehouse
from longchart.audit.status import status
from longchart.parts import Parts
from warehouses import copy_of, one


def changed(warehouse, folder, sql):
    copy = copy_of(warehouse, folder)
    with copy.write() as con:
        con.execute(sql)
    return copy


def test_a_missing_warehouse_is_not_created(tmp_path, cli):
    assert "Next: longchart load" in cli(Warehouse(tmp_path / "none.duckdb"), "status")
    assert list(tmp_path.iterdir()) == []


def test_a_busy_warehouse(tmp_path):
    warehouse = Warehouse(tmp_path / "busy.duckdb")
    with warehouse.write():
        assert status(warehouse).state == "busy"
    assert status(warehouse).next.startswith("longchart load")


def test_the_next_command_follows_the_work(built, studied, cli):
    assert status(built).next.startswith("longchart run")
    found = json.loads(cli(studied, "status", "--format", "json"))
    assert (found["stale"], found["next"]) == ([], "longchart report --out report.html")
    assert sum(row["admissions"] for row in found["cohort"]) == one(
        studied, "select count(encounter_id) from marts.cohort"
    )


def test_counts_equal_case_results(studied, tmp_path):
    copy = changed(
        studied,
        tmp_path,
        """
        delete from results.outputs where case_id < 'discharge';
        delete from results.calls where call_id < '2';
        insert into results.failures select call_id, 'run', now(), 'no room'
        from results.generations where call_id < '3'
        """,
    )
    expected = {
        row["status"]: row["n"] for row in copy.sql("select status, count(*) as n from marts.case_results group by 1")
    }
    found = status(copy)
    for state in ("done", "failed", "pending"):
        assert found.experiments[0][state] == expected[state]
    assert "longchart run" in found.next


def test_a_later_load_makes_marts_and_results_stale(studied, tmp_path):
    found = status(changed(studied, tmp_path, "update raw.files set loaded_at = '2999-01-01'"))
    assert found.stale == [
        "A build is needed: data was loaded after the last whole build.",
        "The results of 'study' are older than the loaded data.",
    ]
    assert (found.cohort, found.next) == ([], "longchart build")


def test_a_changed_variable_makes_results_stale(studied, tmp_path):
    later = """
        insert into results.builds select * replace ('later' as build_id, '2999-01-01' as started_at,
            json_merge_patch(variables, '{"min_age": 70}') as variables) from results.builds limit 1
    """
    found = status(changed(studied, tmp_path, later))
    assert found.stale == ["The results of 'study' are older than the build, which changed min_age."]


def test_waiting_parts_are_counted_and_left(built, tmp_path):
    copy = copy_of(built, tmp_path)
    Parts(copy).save(texts=[{"text_hash": "a", "text": "b"}])
    assert [status(copy).waiting_parts for _ in range(2)] == [1, 1]
