"""From a raw row forward: where it went, or which rule dropped it."""

from collections import defaultdict
from typing import Any

from duckdb import DuckDBPyConnection

from longchart.build import last_build
from longchart.errors import LongchartError
from longchart.warehouse import Row, Warehouse, rows

# Each drop_reason in plain words. A name in braces is a dbt variable.
REASONS = {
    "kept": "kept",
    "error": "dropped: the source marks it as an error",
    "rewritten": "dropped: the order was rewritten",
    "cancelled": "dropped: the order was cancelled",
    "carrier": "dropped: it is only the carrier fluid of another drug",
    "filler_code": "dropped: its code says nothing about the patient",
    "demographic": "dropped: it describes the patient and is no event",
    "nothing_given": "dropped: it has neither a positive amount nor a positive rate",
    "no_value": "dropped: it has no value",
    "no_label": "dropped: nothing says what it is",
    "no_time": "dropped: it has no time",
    "no_case": "not used: the patient has no case in this task",
    "outside_window": "not used: it lies in none of the patient's windows",
    "not_yet_stored": "dropped: it was stored only after the cutoff",
    "discharge_summary": "dropped: a discharge summary is never input",
    "note_not_used": "dropped: this task takes no note of this kind as an event",
    "lab_copy": "dropped: it is the chart's copy of a lab result",
    "normal": "dropped: the result is normal",
    "not_a_vital_sign": "dropped: chart_filter is ranges, and it is not a numeric vital sign",
    "repeated": "dropped: an identical row follows within {repeat_window_minutes} minutes (a dose: at once)",
    "earlier_version": "dropped: a later version of this note was saved",
    "pasted": "dropped: all its paragraphs are pasted into later notes",
    "in_cohort": "in the cohort",
    "not_discharged": "left out: it has no discharge time",
    "too_young": "left out: the patient was under {min_age}, or of unknown age",
    "no_icu_stay": "left out: it has no ICU stay",
    "short_stay": "left out: the stay was not over {min_stay_hours} hours",
    "short_icu_stay": "left out: no ICU stay was over {min_icu_days} days",
    "died": "left out: the patient died in hospital, and survivors_only is set",
}

_THIS_ROW = "source = $source and source_table = $table and source_row_id = $row_id"


def trace_row(warehouse: Warehouse, table: str, row_id: int, source: str | None = None) -> Row:
    """The row, its admission's place in the cohort, its fate in each task and window, and all that it is part of.

    If the marts are stale, `stale` says why and only the row is given: its id may now mean another row.
    """
    build, table = last_build(warehouse), table.strip().lower()
    with warehouse.read() as con:
        source, row = _find(con, table, row_id, source)
        name = {"source": source, "table": table, "row_id": row_id}
        found: Row = name | {"row": row, "stale": build.stale, "admissions": [], "fates": [], "references": []}
        if build.stale:
            return found
        found |= {"admissions": _admissions(con, source, row), "fates": _fates(con, name)}
        found["references"] = _references(con, name, row)
    windows = [window for fate in found["fates"] for window in fate["windows"]]
    for one in [*found["admissions"], *found["fates"], *windows]:
        one["reason"] = REASONS.get(one["fate"], f"dropped: {one['fate']}").format(**build.variables)
    return found


def _find(con: DuckDBPyConnection, table: str, row_id: int, source: str | None) -> tuple[str, Row]:
    query = """
        select distinct source, table_name from raw.files
        semi join (select schema_name[5:] as source, table_name from duckdb_columns() where column_name = 'row_id')
            using (source, table_name)
        where source = coalesce(?, source) order by all
    """
    tables = con.execute(query, [source]).fetchall()
    sources = [source for source, name in tables if name == table]
    if not sources:
        names = ", ".join(sorted({name for _, name in tables})) or "none: run `longchart load`"
        raise LongchartError(f"'{table}' is not a loaded table with row ids. Those are {names}.")
    found = [(one, row) for one in sources for row in rows(con, f"from raw_{one}.{table} where row_id = ?", [row_id])]
    if not found:
        raise LongchartError(f"{table} has no row with the row_id {row_id} in {' or '.join(sources)}.")
    if len(holders := sorted({one for one, _ in found})) > 1:
        raise LongchartError(f"{' and '.join(holders)} each have a row {row_id} in {table}. Choose one with --source.")
    return found[0]


def _admissions(con: DuckDBPyConnection, source: str, row: Row) -> list[Row]:
    """The row's admission or, if it names only a patient, all of theirs."""
    query = """
        select encounter_id, coalesce(drop_reason, 'in_cohort') as fate from intermediate.int_admissions
        where source = ? and subject_id = ? and encounter_id = coalesce(?, encounter_id) order by admitted_at
    """
    return rows(con, query, [source, row.get("subject_id"), row.get("hadm_id")])


def _fates(con: DuckDBPyConnection, name: Row) -> list[Row]:
    def by_kind(query: str) -> dict[tuple[Any, ...], list[Row]]:
        found = defaultdict(list)
        for row in rows(con, query, name):
            found[row.pop("task"), row.pop("window_hours")].append(row)
        return found

    windows = by_kind(f"""
        select task, window_hours, case_id, coalesce(drop_reason, 'kept') as fate
        from (from marts.window_events where {_THIS_ROW}) inner join marts.windows using (window_id) order by case_id
    """)
    inputs = by_kind(f"""
        select task, windows.window_hours, inputs.case_id, input_id, setting, line_no,
            kind = 'prior_note' as is_prior_note
        from (from marts.input_events where {_THIS_ROW}) inner join intermediate.int_inputs as inputs using (input_id)
        inner join marts.windows using (window_id) order by inputs.case_id, setting
    """)
    query = f"select task, window_hours, fate from marts.event_fates where {_THIS_ROW} order by task desc, window_hours"
    return [
        fate | {"windows": windows[kind], "inputs": inputs[kind]}
        for fate in rows(con, query, name)
        for kind in [(fate["task"], fate["window_hours"])]
    ]


def _references(con: DuckDBPyConnection, name: Row, row: Row) -> list[Row]:
    query = """
        select case_id, kind, list(section order by section) as sections
        from intermediate.int_cases inner join marts.reference_texts using (case_id)
        where source = $source and if(
            kind = 'billed', encounter_id = $billed_admission, reference_table = $table and reference_row_id = $row_id
        )
        group by all order by all
    """
    return rows(con, query, name | {"billed_admission": row["hadm_id"] if name["table"] == "diagnoses_icd" else None})
