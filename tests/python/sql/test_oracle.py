import csv
from collections import defaultdict

import pytest

from longchart.paths import PROJECT
from sql.oracle import TABLES, expected_inputs


def held_rows(warehouse):
    inputs = warehouse.sql("""
        select encounter_id, cutoff_at, setting, window_hours, list([source_table, source_row_id::varchar]) as held
        from marts.inputs
        inner join marts.cases using (case_id)
        left join marts.input_events using (input_id)
        where cases.source = 'mimic3' and task in ('discharge', 'assessment_plan')
        group by all
    """)
    return {
        tuple(key): sorted((table, int(row_id)) for table, row_id in held if table)
        for *key, held in (row.values() for row in inputs)
    }


def raw_rows(warehouse):
    """Leaves out chart rows from before the last 48 hours where there is no note to open an earlier window."""
    raw = {table: defaultdict(list) for table in TABLES}
    needed = """
        where subject_id in (select subject_id from raw_mimic3.noteevents) or exists (
            from raw_mimic3.admissions as stays
            where stays.subject_id = chartevents.subject_id and charttime between dischtime - interval 49 hour
                and dischtime + interval 2 hour
        )
    """
    for table in TABLES:
        for row in warehouse.sql(f"from raw_mimic3.{table} {needed if table == 'chartevents' else ''}"):
            raw[table][row.get("subject_id") or row["itemid"]].append(row)
    return raw


@pytest.mark.parametrize("data", ["crafted", "built", "mimic3_demo"])
def test_each_input_holds_the_rows_that_the_oracle_names(data, request):
    warehouse = request.getfixturevalue(data)
    with (PROJECT / "seeds" / "lab_chart_pairs.csv").open() as file:
        pairs = {(int(row["lab_item_id"]), int(row["chart_item_id"])) for row in csv.DictReader(file)}
    expected, held = expected_inputs(raw_rows(warehouse), pairs), held_rows(warehouse)
    assert held.keys() == expected.keys()
    assert sum(map(len, held.values())) > 5000
    for key, rows in held.items():
        assert rows == sorted(expected[key]), key


def test_the_crafted_records_meet_every_rule(crafted):
    fates = {row["fate"] for row in crafted.sql("select fate from marts.event_ledger where source = 'mimic3'")}
    assert fates == {
        *("error", "rewritten", "cancelled", "carrier", "nothing_given", "no_value", "no_time", "no_case"),
        *("outside_window", "not_yet_stored", "discharge_summary", "note_not_used", "lab_copy", "normal"),
        *("repeated", "earlier_version", "pasted", "kept"),
    }
