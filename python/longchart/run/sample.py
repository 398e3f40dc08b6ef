"""Draws an experiment's cases, the same for every model and setting."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from duckdb import DuckDBPyConnection

from longchart.build import Build
from longchart.experiment import Experiment
from longchart.experiment.grid import View, views


def draw(con: DuckDBPyConnection, experiment: Experiment, build: Build) -> list[View]:
    """Leaves the temporary tables `sampled` (cases) and `sampled_inputs`, and returns the views that have any."""
    fixed_hours = {
        "assessment_plan": build.variables["assessment_plan_window_hours"],
        "diagnosis": build.variables["diagnosis_window_days"] * 24,
    }
    wanted = views(experiment, fixed_hours)
    temporary_table(con, "views", "task varchar, setting varchar, window_hours integer", list(map(asdict, wanted)))
    # Days are drawn an admission at a time, from its first on: generated prior notes need the days before them.
    con.execute(
        """
        create temp table eligible as
        select inputs.*, cases.task
        from intermediate.int_inputs as inputs
        inner join marts.cases using (case_id)
        semi join views on cases.task = views.task and inputs.setting = views.setting
            and inputs.window_hours is not distinct from views.window_hours;

        create temp table sampled as
        select *, source in (select source from marts.loaded_files where is_synthetic) as is_synthetic
        from marts.cases semi join eligible using (case_id)
        where list_contains($sources, source) and ($patients = 'all' or is_held_out = ($patients = 'held_out'))
        qualify $cases is null or $cases >= row_number() over (
            partition by task
            order by md5(concat($seed, '|', if(task = 'assessment_plan', source || encounter_id, case_id))), cutoff_at
        )
        """,
        dict(experiment.sample),
    )
    con.execute("create temp table sampled_inputs as from eligible semi join sampled using (case_id)")
    found = {
        View(*row) for row in con.execute("select distinct task, setting, window_hours from sampled_inputs").fetchall()
    }
    return [view for view in wanted if view in found]


def snapshots(con: DuckDBPyConnection, build: Build) -> dict[str, str]:
    """For each task, a key for its sampled cases and all that they were made from. Results of two keys never mix."""
    # A further window adds inputs and changes none.
    variables = {name: value for name, value in build.variables.items() if name != "discharge_window_hours"}
    query = """
        with facts as (
            select task, concat(case_id, cutoff_at) as fact from sampled
            union select task, concat(case_id, section, kind, md5(text))
                from sampled inner join marts.reference_texts using (case_id)
            union select task, concat(case_id, condition, value, split, question)
                from sampled inner join marts.labels using (case_id)
            union select task, concat(table_name, checksum)
                from (select distinct task, source from sampled) inner join marts.loaded_files using (source)
        )
        select task, left(md5(concat(task, bit_xor(md5_number(fact)), ?)), 20) from facts group by task
    """
    return dict(con.execute(query, [json.dumps(variables, sort_keys=True)]).fetchall())


def input_digests(con: DuckDBPyConnection) -> dict[View, int]:
    """For each view, a number that changes if any of its sampled inputs does."""
    query = "select task, setting, window_hours, bit_xor(md5_number(input_id)) from sampled_inputs group by all"
    return {View(*view): digest for *view, digest in con.execute(query).fetchall()}


def temporary_table(con: DuckDBPyConnection, name: str, columns: str, rows: Sequence[dict[str, Any]]) -> None:
    structure = json.dumps([dict(column.split() for column in columns.split(","))])
    con.execute(
        f"create or replace temp table {name} as select unnest(from_json(?, '{structure}'), recursive := true)",
        [json.dumps(rows)],
    )
