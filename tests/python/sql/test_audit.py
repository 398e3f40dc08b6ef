import pytest

from longchart.build import build
from longchart.errors import LongchartError
from warehouses import build_models, copy_of, one

COHORT = "select [count(*), count(*) filter (where not died_in_hospital)] from marts.cohort"
FUTURE, TARGET = "no_row_from_the_future_or_another_patient", "no_target_note_in_inputs"

# Each leak is a task, the raw rows to plant in one of its windows, and the one test that must catch them.
OWN = "events.subject_id = windows.subject_id"
KNOWN = "greatest(event_time, available_at) <= cutoff_at"
LEAKS = {
    "an event after the cutoff": (
        "discharge",
        f"{OWN} and kind = 'lab' and event_time = cutoff_at + interval 1 minute",
        FUTURE,
    ),
    "a note stored after the cutoff": (
        "discharge",
        f"{OWN} and note_type = 'nursing' and event_time <= cutoff_at and available_at > cutoff_at",
        FUTURE,
    ),
    "another patient's row": ("discharge", f"not {OWN} and kind = 'lab' and {KNOWN}", FUTURE),
    "a discharge summary": ("discharge", f"{OWN} and note_type = 'discharge_report' and {KNOWN}", TARGET),
    "the target note": ("assessment_plan", f"kind = 'note' and source_row_id = reference_row_id and {KNOWN}", TARGET),
    "another version of the target note": (
        "assessment_plan",
        f"{OWN} and note_type = 'daily' and event_time = cutoff_at and source_row_id <> reference_row_id and {KNOWN}",
        TARGET,
    ),
}


def test_the_cohort_of_the_open_demo(mimic3_demo, tmp_path):
    assert one(mimic3_demo, COHORT) == [69, 52]
    assert one(mimic3_demo, "select [max(admissions), arg_max(admissions, step)] from marts.attrition") == [129, 69]
    copy = copy_of(mimic3_demo, tmp_path)
    build_models(copy, "int_admissions", "cohort", min_icu_days=3)
    assert one(copy, COHORT) == [26, 16]


def test_the_ledger_of_the_open_demo_adds_up(mimic3_demo):
    totals = mimic3_demo.sql(
        "select source_table, window_hours, sum(row_count) as n from marts.event_ledger group by all"
    )
    assert len(totals) == 5 * 2
    for total in totals:
        assert total["n"] == one(mimic3_demo, f"select count(*) from raw_mimic3.{total['source_table']}")


@pytest.mark.parametrize("data", ["crafted", "mimic3_demo"])
def test_the_ledger_is_a_count_of_the_fates(data, request):
    warehouse, key = request.getfixturevalue(data), "source, source_table, task, window_hours, fate"
    counted = warehouse.sql(f"select {key}, count(*) as row_count from marts.event_fates group by all order by all")
    assert len(counted) > 20
    assert counted == warehouse.sql(f"select {key}, row_count from marts.event_ledger order by all")


@pytest.fixture(scope="module")
def leaky(crafted, tmp_path_factory):
    return copy_of(crafted, tmp_path_factory.mktemp("leaky"))


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_fails_the_build(leaky, leak, capfd):
    task, condition, caught_by = LEAKS[leak]
    with leaky.write() as con:
        con.execute("delete from intermediate.int_sentences where sentence = 'Planted.'")
        planted = con.execute(f"""
            insert into intermediate.int_sentences by name
            select window_id, source_table, source_row_id, 'Planted.' as sentence
            from marts.events
            inner join (
                select windows.*, reference_row_id from marts.windows inner join intermediate.int_cases using (case_id)
            ) as windows using (source)
            where task = '{task}' and {condition} limit 1
        """).fetchall()
    assert planted == [(1,)]
    with pytest.raises(LongchartError):
        build(leaky, "--quiet", "--select", FUTURE, TARGET)
    printed = capfd.readouterr().out
    assert [name for name in (FUTURE, TARGET) if f"Failure in test {name}" in printed] == [caught_by]
