import json

import pytest
import yaml

from longchart.audit.column_origins import column_edges
from longchart.audit.lineage import lineage
from longchart.paths import PROJECT

PARENTS = {"raw.labs": ["id", "value", "unit"], "raw.items": ["id", "label"]}


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("select value, 1 as one from raw.labs", {"value": "=labs.value", "one": ""}),
        (
            "select * exclude (id) replace (value || unit as value) from raw.labs",
            {"value": "labs.unit labs.value", "unit": "=labs.unit"},
        ),
        (
            "select id, unit from raw.labs union all by name select label, id from raw.items",
            {"id": "=items.id =labs.id", "unit": "=labs.unit", "label": "=items.label"},
        ),
        ("select value from raw.labs union all select label from raw.items", {"value": "=items.label =labs.value"}),
        ("select id from raw.labs full join raw.items using (id)", {"id": "=items.id =labs.id"}),
        ("select * from raw.items semi join raw.labs using (id)", {"id": "=items.id", "label": "=items.label"}),
        ("select value * 2 as twice, twice + 1 as more from raw.labs", {"twice": "labs.value", "more": "labs.value"}),
        ("select rank() over w as place from raw.labs window w as (order by value)", {"place": "labs.value"}),
        ("select count(*) as n from raw.labs group by unit", {"n": "labs.unit"}),
        (
            "select (select label from raw.items where items.id = labs.id) as name from raw.labs",
            {"name": "items.label labs.id"},
        ),
        ("with named (word) as (select label from raw.items) select word from named", {"word": "=items.label"}),
    ],
)
def test_edges_of_a_query(sql, expected):
    found = {}
    for name, relation, column, kind in column_edges(sql, PARENTS):
        origin = f"{'=' * (kind == 'copy')}{relation[4:]}.{column}" if relation else ""
        found[name] = f"{found.get(name, '')} {origin}".strip()
    assert found == expected


@pytest.mark.parametrize("sql", ["select nowhere from raw.labs", "select (", "pivot raw.labs on unit"])
def test_sql_that_cannot_be_followed_says_so(sql):
    assert column_edges(sql, PARENTS) == [["*", None, None, "unknown"]]


def test_every_column_has_lineage_that_ends_in_real_columns(built):
    query = "select schema_name || '.' || table_name as relation, column_name from duckdb_columns() where not internal"
    real = {(row["relation"], row["column_name"]) for row in built.sql(query)}
    made = {column for column in real if column[0].split(".")[0] in ("marts", "intermediate", "staging", "results")}
    edges = built.sql("from marts.column_lineage")
    versions = {column for column in made if column[0] == "results.versions"}
    assert {(edge["relation"], edge["column_name"]) for edge in edges} == made - versions
    assert {(edge["from_relation"], edge["from_column"]) for edge in edges if edge["from_relation"]} <= real

    # No column hangs in a cycle: each leads to a raw column, a seed, a setting or a constant.
    grounded, before = (real - made) | {(None, None)}, 0
    while len(grounded) > before:
        before = len(grounded)
        grounded |= {
            (e["relation"], e["column_name"]) for e in edges if (e["from_relation"], e["from_column"]) in grounded
        }
    assert made - versions <= grounded


def test_exact_edges(built):
    def parents(name):
        found = lineage(built, name)
        return found.parents(found.column)

    assert parents("leaderboard.mean") == ["marts.leaderboard_history.mean"]
    assert parents("stg_mimic3__admissions.age") == ["raw_mimic3.admissions.admittime", "raw_mimic3.patients.dob"]
    assert parents("predictions.predicted") == ["results.predictions.probability"]
    assert parents("results.scores.rouge_l") == ["marts.reference_texts.text", "results.outputs.text"]


def test_a_score_leads_through_the_python_steps_to_raw_columns(built, cli):
    found = json.loads(cli(built, "lineage", "leaderboard.mean", "--format", "json"))
    assert {"raw_mimic3.labevents.value", "raw_mimic3.noteevents.text"} <= set(found["origins"])
    assert "raw_mimic3.admissions.religion" not in found["origins"]
    assert {edge["step"] for edge in found["edges"]} >= {"index", "generate", "score"}
    tree = cli(built, "lineage", "leaderboard.mean")
    assert tree.count("results.calls.output (generate step)") == 1
    assert "raw_mimic3.labevents.value" in tree
    assert len(tree.splitlines()) < 250
    assert "-- score -->" in cli(built, "lineage", "leaderboard.mean", "--format", "mermaid")
    assert "stg_mimic3__admissions.age" in cli(built, "lineage", "cohort.age", "--all")
    assert "Did you mean cohort.age" in cli(built, "lineage", "cohort.ag", fails=True)


def test_each_step_depends_on_what_its_columns_read(built):
    edges = built.sql("from marts.column_lineage where kind = 'step'")
    for step in yaml.safe_load((PROJECT / "models" / "_steps.yml").read_bytes())["exposures"]:
        own = [edge for edge in edges if edge["step"] == step["name"]]
        read = {tuple(edge["from_relation"].split(".")) for edge in own}
        read -= {tuple(edge["relation"].split(".")) for edge in own}
        declared = {
            f"source('results', '{name}')" if schema == "results" else f"ref('{name}')" for schema, name in read
        }
        assert declared <= set(step["depends_on"])
