"""Records a run, and what it is about to do. Answers that need no model are recorded here too."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import groupby
from operator import itemgetter

from duckdb import DuckDBPyConnection

from longchart.build import Build
from longchart.generate.sections import output_rows
from longchart.keys import key
from longchart.parts import Parts
from longchart.paths import PACKAGE, PROJECT
from longchart.run.plan import Configuration, Plan
from longchart.run.writer import generation_row
from longchart.warehouse import Row, rows


def register(con: DuckDBPyConnection, parts: Parts, plan: Plan, build: Build, run_id: str) -> None:
    """Needs the temporary tables that making the plan left."""
    known = rows(con, f"select configuration_id, snapshot_id from {parts.with_waiting('configurations')}")
    known_ids = {one for row in known for one in row.values()}
    for configuration in plan.configurations:
        if configuration.snapshot_id not in known_ids:
            known_ids.add(configuration.snapshot_id)
            _save_snapshot(con, parts, configuration)
        if configuration.id not in known_ids:
            _save_configuration(con, parts, plan, configuration)
    checkpoints = [one.model.checkpoint for one in plan.configurations if one.model] + [plan.embedder]
    run = {
        "run_id": run_id,
        "experiment": plan.experiment.name,
        "started_at": datetime.now(UTC).replace(tzinfo=None),
        "code_version": code_version(),
        "build_id": build.build_id,
        "settings": plan.experiment.model_dump_json(),
        "models": json.dumps({one.name: one.revision for one in checkpoints if one}),
    }
    parts.save(
        runs=[run], run_configurations=[{"run_id": run_id, "configuration_id": one.id} for one in plan.configurations]
    )


def code_version() -> str:
    """The release, and a digest of the Python and SQL, which tells an edited clone from it."""
    folders = [PACKAGE, *(PROJECT / name for name in ("models", "macros", "seeds"))]
    files = {file for folder in folders for file in folder.rglob("*") if file.suffix in (".py", ".sql", ".csv")}
    return f"{version('longchart')}+{key(sorted(file.read_bytes() for file in files))[:8]}"


def _save_snapshot(con: DuckDBPyConnection, parts: Parts, configuration: Configuration) -> None:
    def of_task(columns: str, join: str = "") -> object:
        query = (
            f"with cases as (select *, ? as snapshot_id from sampled where task = ?) select {columns} from cases {join}"
        )
        return con.sql(query, params=[configuration.snapshot_id, configuration.system.task]).to_arrow_table()

    references = "inner join marts.reference_texts using (case_id)"
    parts.save(
        cases=of_task("snapshot_id, case_id, source, subject_id, encounter_id, day_no, is_synthetic"),
        reference_texts=of_task("snapshot_id, case_id, section, kind, md5(text) as text_hash", references),
        texts=of_task("md5(text) as text_hash, text", references),
        labels=of_task("snapshot_id, labels.*", "inner join marts.labels using (case_id)"),
    )


def _save_configuration(con: DuckDBPyConnection, parts: Parts, plan: Plan, configuration: Configuration) -> None:
    assignments = rows(con, "from assignments where configuration_id = ?", [configuration.id])
    answers = configuration.imported or []
    if configuration.system.approach == "baseline":
        query = """
            select case_id, baselines.* from assignments inner join marts.baselines using (input_id)
            where configuration_id = ? and model = ?
        """
        answers = rows(con, query, [configuration.id, configuration.system.model])
    parts.save(
        configurations=[plan.row(configuration)],
        assignments=assignments,
        outputs=_outputs(configuration, [answer for answer in answers if answer.get("section")]),
        predictions=[answer | {"configuration_id": configuration.id} for answer in answers if answer.get("condition")],
        generations=[
            generation_row(configuration.id, assignment["case_id"], ask)
            for assignment in assignments
            if assignment["is_empty"]
            for ask in configuration.asks
        ],
    )


def _outputs(configuration: Configuration, answers: Sequence[Row]) -> list[Row]:
    return [
        row
        for case_id, group in groupby(sorted(answers, key=itemgetter("case_id")), key=itemgetter("case_id"))
        for row in output_rows(configuration.id, case_id, map(itemgetter("section", "text"), group))
    ]
