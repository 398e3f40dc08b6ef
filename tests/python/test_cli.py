import csv
import io
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from longchart.cli import main
from longchart.formats import write_rows
from scripted import scripted
from small_models import ENCODER
from warehouses import copy_of, one


def longchart(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_sql_prints_json_as_one_array_of_objects(built):
    query = "select 1 as n, 0.5 as half, 'nan'::double as nothing, date '2100-01-02' as day, [1, 2] as list"
    result = longchart("sql", query, "--format", "json", "--warehouse", built.path)
    assert json.loads(result.stdout) == [{"n": 1, "half": 0.5, "nothing": None, "day": "2100-01-02", "list": [1, 2]}]
    assert (
        json.loads(longchart("--warehouse", built.path, "sql", "from cohort limit 0", "--format", "json").stdout) == []
    )


@pytest.mark.parametrize("query", ["delete from marts.cohort", "select 1; copy marts.cohort to 'cohort.csv'"])
def test_sql_is_read_only(built, query):
    result = longchart("sql", query, "--warehouse", built.path)
    assert result.exit_code == 1
    assert "read-only" in result.stderr


def test_mistakes_get_a_message_and_leave_nothing_behind(tmp_path):
    for arguments, message in [
        (["sql", "select 1"], "There is no warehouse"),
        (["run", "demo"], "There is no warehouse"),
        (["run", "dmeo"], "neither a file nor a preset"),
        (["load", "mimic3", tmp_path], "ADMISSIONS"),
    ]:
        result = longchart(*arguments, "--warehouse", tmp_path / "missing.duckdb")
        assert (result.exit_code, message.lower() in result.stderr.lower()) == (1, True), result.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_demo_never_replaces_other_data(built):
    result = longchart("demo", "--warehouse", built.path)
    assert (result.exit_code, "holds other data" in result.stderr) == (1, True)


def test_text_stays_text_in_a_spreadsheet_and_a_terminal():
    cells = ["=1+1", " @SUM(A1)", "- plan", "-2.5", "\x1b[2Jgone", 'say "no",\nthen go']
    as_csv, as_table = io.StringIO(), io.StringIO()
    write_rows(as_csv, ["text"], [[cell] for cell in cells], "csv")
    write_rows(as_table, ["text"], [[cell] for cell in cells], "table")
    read_back = [row[0] for row in csv.reader(io.StringIO(as_csv.getvalue()))]
    assert read_back == ["text", "'=1+1", "' @SUM(A1)", "'- plan", *cells[3:]]
    assert "\x1b" not in as_table.getvalue()


def test_pairs_are_scored_in_the_files_order(tmp_path):
    (tmp_path / "pairs.csv").write_text("Output;Reference\nAKI;acute renal failure\n;sepsis\nfine;went well\nx;\n")
    result = longchart("score", "--pairs", tmp_path / "pairs.csv", "--encoder", ENCODER)
    rows = list(csv.DictReader(io.StringIO(result.stdout)))
    assert [(row["rouge_l"], row["cui_f1"]) for row in rows] == [("0.0", "1.0"), ("0.0", "0.0"), ("0.0", ""), ("", "")]
    assert 0 < float(rows[0]["bertscore"]) < 1


def test_the_steps_can_be_run_one_by_one(built, tmp_path):
    warehouse = copy_of(built, tmp_path)
    options = ["demo", "--cases", 1, "--warehouse", warehouse.path]
    assert "Still to do: " in longchart("run", *options, "--dry-run").stdout
    assert "Embedded " in longchart("index", *options).stdout
    with scripted():
        assert longchart("generate", *options).exit_code == 0
    assert one(warehouse, "select count(*) from marts.scores") == 0
    assert "copy_yesterday" in longchart("score", *options).stdout
    assert "Still to do: 0 calls" in longchart("run", *options, "--dry-run").stdout


def test_light_commands_and_a_finished_run_import_no_model_library(built, tmp_path):
    warehouse = copy_of(built, tmp_path)
    arguments = ["run", "demo", "--cases", "1", "--warehouse", str(warehouse.path)]
    with scripted():
        longchart(*arguments)
    script = f"""
import sys
from longchart.cli import main
for arguments in (["--help"], ["status"], ["sql", "from leaderboard"], {arguments!r}):
    main(["--warehouse", {str(warehouse.path)!r}, *arguments], standalone_mode=False)
assert not {{"torch", "transformers", "spacy", "lancedb", "dbt"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
