"""What a warehouse holds, what in it is stale, and what to run next."""

import json
from dataclasses import dataclass, field

import duckdb

from longchart.build import Build, last_build
from longchart.errors import WarehouseBusyError
from longchart.paths import PACKAGE
from longchart.warehouse import Row, Warehouse, rows

_LOADS = """
    select source, count(path) as files, sum(row_count)::bigint as "rows",
        strftime(max(loaded_at), '%Y-%m-%d %H:%M UTC') as loaded, bool_or(is_synthetic) as synthetic
    from raw.files group by source order by source
"""
_FROM_MARTS = {
    "cohort": """
        select source, count(distinct subject_id) as patients, count(encounter_id) as admissions
        from marts.cohort group by source order by source
    """,
    "section_coverage": """
        select source, task, section, cases, notes, found
        from marts.section_coverage order by source, task desc, section
    """,
    "empty_inputs": """
        select source, task, setting, window_hours, inputs, empty_inputs as empty
        from marts.empty_inputs where empty_inputs > 0 order by all
    """,
}
# The totals of marts.case_results, without its pass over every generation.
_EXPERIMENTS = """
    with answered as (
        select configuration_id, case_id from results.outputs
        union select configuration_id, case_id from results.predictions
    ),
    failed as (
        select distinct configuration_id, case_id from results.generations
        semi join (from results.failures anti join results.calls using (call_id)) using (call_id)
    ),
    current as (
        select experiment, configuration_id, snapshot_id from marts.configurations where is_current
    ),
    cases as (
        select experiment, input_id in (select input_id from intermediate.int_inputs) as is_built,
            case when answered.case_id is not null then 'done' when is_empty then 'empty'
                when failed.case_id is not null then 'failed' else 'pending' end as state
        from results.assignments inner join current using (configuration_id)
        left join answered using (configuration_id, case_id) left join failed using (configuration_id, case_id)
    ),
    totals as (
        select experiment, count(*) filter (state = 'done') as done, count(*) filter (state = 'empty') as empty,
            count(*) filter (state = 'failed') as failed, count(*) filter (state = 'pending') as pending,
            bool_and(is_built) as is_built
        from cases group by experiment
    ),
    unscored as (
        select experiment, count(*) as unscored from results.outputs inner join current using (configuration_id)
        anti join results.groundings using (output_id) group by experiment
    ),
    loads as (
        select experiment, max(loaded_at) as loaded_at from current
        inner join (select distinct snapshot_id, source from results.cases) using (snapshot_id)
        inner join raw.files using (source) group by experiment
    ),
    last_runs as (
        select experiment, max(runs.started_at) as ran_at, arg_max(variables, runs.started_at) as variables
        from results.runs left join results.builds using (build_id) group by experiment
    )
    select totals.*, coalesce(unscored, 0) as unscored, variables, ran_at < loaded_at as precedes_load
    from totals inner join last_runs using (experiment) left join loads using (experiment)
    left join unscored using (experiment)
    order by ran_at desc
"""


@dataclass
class Status:
    """`experiments` counts cases times configurations, except `unscored`, which counts outputs."""

    warehouse: str
    state: str = "open"
    loads: list[Row] = field(default_factory=list)
    cohort: list[Row] = field(default_factory=list)
    section_coverage: list[Row] = field(default_factory=list)
    empty_inputs: list[Row] = field(default_factory=list)
    experiments: list[Row] = field(default_factory=list)
    waiting_parts: int = 0
    stale: list[str] = field(default_factory=list)
    next: str = "longchart load mimic3 DIR (or `longchart demo`, for synthetic data)"


def status(warehouse: Warehouse) -> Status:
    """Changes nothing, and does not wait for a warehouse that another program is writing."""
    found = Status(str(warehouse.path), waiting_parts=len(list(warehouse.beside.glob("parts/*.part"))))
    if not warehouse.path.exists():
        found.state = "missing"
        return found
    try:
        with warehouse.read(wait=0.2) as con:
            if rows(con, "from duckdb_tables() where schema_name = 'results'"):
                found.loads = rows(con, _LOADS)
            if found.loads:
                _read_marts(con, last_build(warehouse), found)
    except WarehouseBusyError:
        found.state, found.next = "busy", "longchart status, once the other program has let go"
    return found


def _read_marts(con: duckdb.DuckDBPyConnection, build: Build, found: Status) -> None:
    found.next = "longchart build"
    if build.stale:
        found.stale.append(f"A build is needed: {build.stale}.")
    else:
        for name, query in _FROM_MARTS.items():
            setattr(found, name, rows(con, query))
    try:
        experiments = rows(con, _EXPERIMENTS)
    except duckdb.CatalogException:  # No build has got this far.
        return
    counts = ("experiment", "done", "empty", "failed", "pending", "unscored")
    found.experiments = [{name: row[name] for name in counts} for row in experiments]
    outdated = {row["experiment"]: why for row in experiments if (why := _why_outdated(row, build))}
    found.stale += [f"The results of '{name}' are older than {why}." for name, why in outdated.items()]
    if build.stale:
        return
    unfinished = [row["experiment"] for row in experiments if row["failed"] or row["pending"] or row["unscored"]]
    if found.waiting_parts:
        found.next = 'longchart sql "from leaderboard" (any query imports the waiting results)'
    elif name := next(iter([*unfinished, *outdated]), ""):
        is_preset = name in (file.stem for file in (PACKAGE / "experiment" / "presets").iterdir())
        found.next = f"longchart run {name}" if is_preset else f"longchart run FILE.yml (the file of '{name}')"
    elif experiments:
        found.next = "longchart report --out report.html"
    elif found.cohort:
        found.next = "longchart run paper --dry-run (or your own FILE.yml)"
    else:
        found.next = 'longchart sql "from attrition" (the cohort is empty, and this shows why)'


def _why_outdated(experiment: Row, build: Build) -> str | None:
    if experiment["precedes_load"]:
        return "the loaded data"
    then = json.loads(experiment["variables"] or "{}")
    # A further window adds inputs and changes none.
    changed = [name for name in then if name != "discharge_window_hours" and then[name] != build.variables.get(name)]
    if changed:
        return f"the build, which changed {', '.join(changed)}"
    return None if experiment["is_built"] else "the build, which no longer has all their inputs"
