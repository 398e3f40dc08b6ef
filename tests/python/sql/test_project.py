"""Whole builds, with dbt's own tests, and the documentation."""

import json
import os
import re
import subprocess
import sys

import pytest
import yaml

from longchart import Warehouse
from longchart.build import build
from longchart.paths import PROJECT
from sql.examples import OPTIONS
from warehouses import copy_of, one

DEFAULTS = yaml.safe_load((PROJECT / "dbt_project.yml").read_bytes())["vars"]
OVERRIDES = {
    "apply_cohort_rules": False,
    "min_age": 18,
    "min_stay_hours": 1,
    "min_icu_days": 1,
    "survivors_only": True,
    "min_measurements": 0,
    "held_out_share": 0.5,
    "seed": 7,
    "discharge_window_hours": ["stay"],
    "stay_lead_in_hours": 24,
    "assessment_plan_window_hours": 12,
    "assessment_plan_other_notes": True,
    "assessment_plan_every_day": True,
    "diagnosis_window_days": 30,
    "diagnosis_chunk_hours": 12,
    "chart_filter": "ranges",
    "repeat_window_minutes": 5,
    "pasted_paragraph_chars": 10,
    "probe_tasks": ["assessment_plan"],
    "extract_chars": 50,
    "yes_threshold": 0.9,
}


@pytest.fixture(scope="module")
def from_nothing(tmp_path_factory):
    """The folder in which plain `dbt build` and `dbt docs generate` made a warehouse of their own."""
    folder = tmp_path_factory.mktemp("empty")
    paths = {"LONGCHART_WAREHOUSE": "new.duckdb", "DBT_TARGET_PATH": "target", "DBT_LOG_PATH": "logs"}
    environment = os.environ | {name: str(folder / path) for name, path in paths.items()}
    for command in (["build"], ["docs", "generate"]):
        dbt = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *command, "--quiet", "--warn-error"]
        subprocess.run(dbt, cwd=PROJECT, env=environment, check=True)
    return folder


@pytest.fixture(scope="module")
def overridden(crafted, tmp_path_factory):
    warehouse = copy_of(crafted, tmp_path_factory.mktemp("overridden"))
    build(warehouse, "--quiet", variables=OVERRIDES)
    return warehouse


def test_every_mart_of_an_empty_warehouse_can_be_read(from_nothing):
    warehouse = Warehouse(from_nothing / "new.duckdb")
    marts = warehouse.sql("select table_name from information_schema.tables where table_schema = 'marts'")
    assert {"inputs", "leaderboard"} < {mart["table_name"] for mart in marts}
    with warehouse.read() as con:
        for mart in marts:
            con.execute(f"from marts.{mart['table_name']}").fetchall()


def test_every_model_and_every_mart_column_is_documented(from_nothing):
    nodes, real = (
        json.loads((from_nothing / "target" / name).read_bytes())["nodes"] for name in ("manifest.json", "catalog.json")
    )
    models = {key: node for key, node in nodes.items() if node["resource_type"] in ("model", "seed")}
    assert [node["name"] for node in models.values() if not node["description"]] == []
    marts = {key: node for key, node in models.items() if node["schema"] == "marts"}
    assert len(marts) > 50
    described = {key: {name for name, c in node["columns"].items() if c["description"]} for key, node in marts.items()}
    assert {key: wrong for key in marts if (wrong := described[key] ^ real[key]["columns"].keys())} == {}


def test_the_manual_gives_every_variable_its_default_and_names_every_drop_reason(crafted):
    manual = (PROJECT / "docs" / "rules.md").read_text()
    table = manual.split("## Variables")[1]
    assert {name: yaml.safe_load(value) for name, value in re.findall(r"\| `(\w+)` \| `(.+?)` \|", table)} == DEFAULTS
    reasons = crafted.sql(
        "select fate from marts.event_ledger union select drop_reason from intermediate.int_admissions"
    )
    assert [row["fate"] for row in reasons if row["fate"] and f"`{row['fate']}`" not in manual] == []


def sentences(warehouse, case_id, setting):
    return one(
        warehouse,
        """
        select list(sentence order by line_no) from marts.inputs inner join marts.input_events using (input_id)
        where case_id = ? and setting = ?
    """,
        [case_id, setting],
    )


def test_a_build_records_every_variable(overridden):
    assert OVERRIDES.keys() == DEFAULTS.keys()
    assert json.loads(one(overridden, "select arg_max(variables, started_at) from results.builds")) == OVERRIDES


def test_ranges_judge_vital_signs_by_value_and_other_notes_are_nursing_and_radiology(overridden):
    assert sentences(overridden, f"assessment_plan:mimic3:{OPTIONS}0:2150-06-03", "no_prior") == [
        "Heart Rate is 101.",
        "Radiology note: By Radiology.",
        "Nursing note: By Nursing.",
    ]


def test_every_day_gets_a_case_and_only_days_with_a_note_a_reference(overridden):
    days = overridden.sql(f"""
        select day_no, strftime(cutoff_at, '%H:%M'), text
        from marts.cases left join marts.reference_texts using (case_id)
        where subject_id = {OPTIONS} and task = 'assessment_plan' order by day_no
    """)
    assert [tuple(day.values()) for day in days] == [
        (1, "23:59", None),
        (2, "09:00", "Plan of June 2."),
        (3, "09:00", "Plan of June 3."),
        (4, "23:59", None),
        (5, "16:00", None),
    ]


def test_the_whole_stay_opens_with_its_lead_in(overridden):
    assert sentences(overridden, f"discharge:mimic3:{OPTIONS}0", "tabular_only") == [
        "Creatinine is 6.",
        "Heart Rate is 101.",
    ]
    assert one(overridden, "select list(distinct window_hours) from marts.windows where task = 'discharge'") == [None]
