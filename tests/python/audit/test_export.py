import csv
import stat

import duckdb
import pytest

from longchart.audit import export as exporting
from longchart.audit.export import export, export_inputs
from longchart.errors import LongchartError
from longchart.experiment import read_experiment
from longchart.load import read_records
from warehouses import STUDY, copy_of, one

SECRET = "=SECRET()"


@pytest.fixture(scope="module")
def marked(studied, tmp_path_factory):
    """The study, with one mark in place of every text that comes from a record or a reader."""
    copy = copy_of(studied, tmp_path_factory.mktemp("marked"))
    with copy.write() as con:
        con.execute(f"""
            update results.texts set text = '{SECRET}';
            update results.outputs set text = repeat('{SECRET}', 100);
            update results.calls set output = '{SECRET}', thinking = '{SECRET}';
            update results.labels set question = '{SECRET}', evidence = ['{SECRET}'];
            insert into results.failures select call_id, 'run', now(), '{SECRET}' from results.calls limit 1;
            delete from results.calls where call_id in (select call_id from results.failures);
            insert into results.review_pairs select 'review', 1, min(output_id), max(output_id) from results.outputs;
            insert into results.ratings values ('1', 'review', 1, 'rater', null, 'comment', null, '{SECRET}', now())
        """)
    return copy


def test_text_goes_out_only_if_asked_and_stays_text(marked, tmp_path, cli):
    def with_secret():
        return {file.stem for file in tmp_path.glob("*.csv") if "SECRET" in file.read_text()}

    cli(marked, "export", tmp_path, "--format", "csv", "--with-text")
    assert with_secret() >= {"outputs", "generations", "retrievals", "output_references", "review_comments"}
    with (tmp_path / "outputs.csv").open() as file:
        assert {row["text"][:10] for row in csv.DictReader(file)} == {f"'{SECRET}"}
    counts = export(marked, tmp_path, "csv", experiment="study")
    assert with_secret() == set()
    assert "text" not in (tmp_path / "grounding_marks.csv").read_text().partition("\n")[0]
    assert counts["scores.csv"] == one(marked, "select count(*) from marts.scores")


def test_parquet_is_private_and_holds_one_experiment(studied, tmp_path):
    copy, out = copy_of(studied, tmp_path), tmp_path / "it's new"
    with copy.write() as con:
        con.execute("update results.configurations set experiment = 'other' where task <> 'discharge'")
    counts = export(copy, out, experiment="study")
    assert {stat.S_IMODE(file.stat().st_mode) for file in out.glob("*.parquet")} == {0o600}
    assert stat.S_IMODE(out.stat().st_mode) == 0o700
    assert counts["scores.parquet"] == one(copy, "select count(*) from marts.scores where case_id like 'discharge%'")
    assert duckdb.execute(
        "select distinct task from read_parquet(?)", [str(out / "leaderboard.parquet")]
    ).fetchall() == [("discharge",)]
    with pytest.raises(LongchartError, match="The warehouse has: study"):
        export(copy, out, experiment="studdy")


def test_foreign_files_are_kept_and_a_failure_leaves_nothing(studied, tmp_path, monkeypatch):
    mine = tmp_path / "scores.csv"
    mine.write_text("mine")
    with pytest.raises(LongchartError, match=r"scores\.csv exists"):
        export(studied, tmp_path, "csv")
    monkeypatch.setattr(exporting, "MARTS", ["outputs", "no_such_mart"])
    with pytest.raises(LongchartError, match="no_such_mart"):
        export(studied, tmp_path, "csv")
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "parquet"])
def test_inputs_are_those_that_the_study_asked_about(studied, tmp_path, suffix):
    out = tmp_path / f"inputs.{suffix}"
    written = export_inputs(studied, read_experiment(STUDY), out)
    records = read_records(out, ["input_id", "section", "text"])
    asked = studied.sql("""
        select distinct input_id, if(probability is null, section, part) as section, trim(inputs.text) as text
        from marts.generations inner join marts.inputs using (input_id) where status = 'done'
    """)
    assert written == len(records)
    assert sorted(tuple(row.values()) for row in records) == sorted(tuple(row.values()) for row in asked)
    assert stat.S_IMODE(out.stat().st_mode) == 0o600
    with pytest.raises(LongchartError, match="exists"):
        export_inputs(studied, read_experiment(STUDY), out)
