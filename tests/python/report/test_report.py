import base64
import csv
import html
import json
import re
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from sklearn.metrics import average_precision_score

from longchart import LongchartError, Warehouse
from longchart.cli import main
from longchart.report import report
from longchart.report.marts import read_studies
from warehouses import one

ODD_NAME = '=_<b>R&D "$x^2$" 100%'


def words(page):
    """What a reader sees."""
    return " ".join(html.unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", page.read_text(), flags=re.S)).split())


def everything(page):
    """The page with its embedded files decoded."""
    return re.sub(r"base64,([^\"]*)", lambda found: base64.b64decode(found[1]).decode(), page.read_text())


def findings(page):
    return dict(re.findall(r"<article.*?<a [^>]*>(.*?)</a>\s*<h3>(.*?)</h3>", page.read_text(), flags=re.S))


def table(folder, pattern):
    return list(csv.DictReader(min(folder.glob(f"*{pattern}*.csv")).read_text().splitlines()))


def test_a_study_gets_every_exhibit_and_its_caveats(study_report):
    text = words(study_report)
    for expected in (
        *(
            "The data is synthetic.",
            "The vocabulary is not UMLS.",
            "not directly comparable",
            "always answering no gets",
        ),
        *("Attrition", "Input length", "Score by input and approach", "Score against input length", "Score by day"),
        *("Concepts kept, missed and invented", "What changed since yesterday", "Grounding in the record"),
        *("Precision and recall", "Accuracy by position of the evidence", "Time and memory"),
    ):
        assert expected in text
    assert "Blinded review" not in text
    assert list(findings(study_report).values()) == ["Too few patients to tell"] * 4


def test_the_leaderboard_is_the_marts(studied, study_report):
    expected = studied.sql("""
        select mean, ci_low, ci_high from marts.leaderboard
        where task = 'discharge' and section = 'all' and metric = 'average' order by mean desc
    """)
    found = table(study_report.parent / "export", "leaderboard")
    cells = sorted(tuple(float(row[f"Average{end}"]) for end in ("", " low", " high")) for row in found)
    assert cells == sorted(tuple(row.values()) for row in expected)
    assert float(found[0]["Average"]) == expected[0]["mean"]


def test_nothing_private_is_in_the_page_or_its_downloads(studied, study_report):
    content = everything(study_report)
    texts = studied.sql("select text from results.texts union select text from results.outputs")
    phrases = {phrase for row in texts for phrase in re.findall(r"\S.{29}", row["text"])}
    assert len(phrases) > 100
    assert not [phrase for phrase in phrases if phrase in content or html.escape(phrase) in content]
    ids = one(studied, "select list(subject_id) || list(encounter_id) from results.cases")
    long_ids = {str(number) for number in ids if number and number >= 100_000}  # Short ones look like counts.
    assert long_ids
    assert not long_ids & set(re.findall(r"(?<![\w.])\d+(?![\w.])", content))
    private = one(studied, "select list(case_id) from results.cases")
    private += [str(studied.path.parent), *one(studied, "select list(path) from raw.files where path is not null")]
    assert not [text for text in private if text in content]


@pytest.mark.parametrize(("lift", "headline"), [(0.2, "Loses to the baseline"), (-0.2, "Beats the baseline")])
def test_a_clear_paired_difference_gives_a_verdict(grid, tmp_path, lift, headline):
    change = f"""
        update results.scores set bertscore = bertscore + {lift}, rouge_l = greatest(0, rouge_l + {lift})
        where output_id in (select output_id from marts.outputs join marts.configurations using (configuration_id)
            where approach = 'baseline')
    """
    warehouse = grid(["discharge"], ["only"], cases=20, change=change)
    page = report(warehouse, tmp_path / "report.html")
    assert findings(page) == {"Discharge summaries": headline}
    pair = one(
        warehouse,
        """
        with scored as (from marts.leaderboard where section = 'all' and metric = 'average')
        select abs(max(mean) filter (approach <> 'baseline') - max(mean) filter (approach = 'baseline')) from scored
        """,
    )
    assert f"On the same 20 patients it is {pair:.3f} {'below' if lift > 0 else 'above'}" in words(page)


def test_a_tie_is_unclear_and_billed_diagnoses_serve_where_there_are_no_notes(grid, tmp_path):
    change = """
        delete from results.scores
        where output_id in (select output_id from results.outputs where section <> 'diagnosis');
        update results.scores set reference_kind = 'billed', rouge_l = 0.2, bertscore = 0.5, cui_f1 = 0.2
    """
    page = report(grid(["discharge"], ["only"], cases=12, change=change), tmp_path / "report.html")
    assert findings(page) == {"Discharge summaries": "No clear difference from the baseline"}
    assert "against the billed diagnoses is 0.300" in words(page)
    assert "Beside the paper" not in words(page)
    assert "not UMLS" not in words(page)


def test_empty_inputs_and_unfinished_runs_are_told_apart(grid, tmp_path):
    change = """
        delete from results.outputs where case_id = 'discharge:0' or configuration_id in (
            select configuration_id from results.configurations where setting = 'notes_only'
        );
        update results.assignments set is_empty = true
        where configuration_id in (select configuration_id from results.configurations where setting = 'notes_only')
    """
    text = words(report(grid(["discharge"], ["only"], cases=4, change=change), tmp_path / "report.html"))
    assert "have no scores: Notes only, 24 h; Notes only, 48 h." in text
    assert "pending or unscored in 18 of 24 configurations" in text
    assert "This leaves out 1 of 4 cases" in text


def test_diagnosis_is_judged_by_auroc_and_a_rare_condition_gets_no_verdict(grid, tmp_path):
    change = """
        update results.labels set value = case_id = 'diagnosis:0' where condition = 'lupus';
        update results.predictions set probability = 0.6 + 0.3 * value::int from results.labels
        where (labels.case_id, labels.condition) = (predictions.case_id, predictions.condition)
            and configuration_id in (select configuration_id from results.configurations where model = 'large')
    """
    warehouse = grid(["diagnosis"], cases=100, change=change)
    page = report(warehouse, tmp_path / "report.html")
    assert findings(page) == {"Diagnosis": "Beats the baseline"}
    assert "over 6 conditions: better on 5, too few cases on 1." in words(page)
    share = one(warehouse, "select avg(label::int) from marts.predictions")
    assert f"is {share:.3f}; always answering no gets {1 - share:.3f}" in words(page)

    with warehouse.read() as con:
        [study] = read_studies(con, None)
    curve = study.rows("curves", model="small", approach="rag", condition="celiac")
    steps = zip([0, *(row["recall"] for row in curve)], curve, strict=False)
    query = "select list(label) as y, list(probability) as p from marts.predictions where condition = 'celiac'"
    [truth] = warehouse.sql(f"{query} and configuration_id = ?", [curve[0]["configuration_id"]])
    area = sum((row["recall"] - before) * row["precision"] for before, row in steps)
    assert area == pytest.approx(average_precision_score(truth["y"], truth["p"]))


def test_names_stay_text_and_paths_and_servers_stay_out(grid, tmp_path):
    settings = json.dumps({"umls": "/private/umls", "models": [{"server": {"url": "http://private.invalid:8000"}}]})
    change = f"""
        update results.configurations set experiment = '<i>mine</i>';
        update results.runs
        set experiment = '<i>mine</i>', settings = '{settings}', models = '{{"/private/a/tuned": "0123abcd"}}';
        update results.scores set encoder = '/private/encoder@1';
        update results.run_steps set model = '/private/encoder@1'
    """
    warehouse = grid(["assessment_plan"], [ODD_NAME, "/private/a/tuned", "~/private/b/tuned/"], 12, change)
    page = report(warehouse, tmp_path / "report.html", export=tmp_path / "export")
    assert "private" not in everything(page)
    assert not re.search("<i>|<b>R", page.read_text())
    assert all(name in words(page) for name in ("<i>mine</i>", ODD_NAME, "tuned #1", "tuned #2"))
    assert f"'{ODD_NAME} · RAG" in [row["System"] for row in table(tmp_path / "export", "leaderboard")]
    latex = min((tmp_path / "export").glob("*leaderboard.tex")).read_text()
    assert r'=\_\textless{}b\textgreater{}R\&D "\$x\textasciicircum{}2\$" 100\%' in latex
    chart = ElementTree.parse(min((tmp_path / "export").glob("*score-against-input-length.svg")))
    assert ODD_NAME in "".join(chart.getroot().itertext())


def test_experiments_and_scorers_are_never_pooled(grid, tmp_path):
    change = """
        update results.configurations set experiment = 'other' where model = 'small';
        insert into results.runs select * replace ('other' as run_id, 'other' as experiment) from results.runs;
        update results.runs set settings = '{"encoder": "newer"}';
        insert into results.scores select * replace ('newer@1' as encoder, 0.125 as bertscore) from results.scores
    """
    warehouse = grid(["assessment_plan"], cases=12, change=change)
    page = report(warehouse, tmp_path / "both.html", export=tmp_path / "export")
    assert "Scores by encoder@0 are in the warehouse, but not shown here." in words(page)
    rows = table(tmp_path / "export", "other-leaderboard")
    assert {(row["System"][:5], row["BERTScore"]) for row in rows} == {("small", "0.125")}
    assert not [row for row in table(tmp_path / "export", "grid-leaderboard") if "small" in row["System"]]
    alone = report(warehouse, tmp_path / "one.html", "other")
    assert findings(alone) == {"Assessment and Plan": "Nothing to compare"}
    assert "large" not in words(alone)
    with pytest.raises(LongchartError, match=r"no experiment named 'gird'\. It has: grid, other"):
        report(warehouse, tmp_path / "none.html", "gird")


def test_ratings_are_shown_and_swapped_published_rows_are_flagged(grid, tmp_path):
    change = """
        delete from results.configurations where setting <> 'combined' or window_hours <> 24;
        update results.configurations set top_k = grid.top_k, chunk_size = grid.chunk_size,
            chunk_overlap = grid.chunk_overlap
        from seeds.rag_grid as grid where grid_no = 1 and approach = 'rag';
        insert into results.ratings
        select uuid(), 'pilot', 1, rater, output_id, 'accuracy', if(approach = 'rag', 4, 2), null, now()
        from results.outputs join results.configurations using (configuration_id),
            unnest(['rater-1', 'rater-2']) as raters(rater)
        where section = 'all' and approach <> 'baseline'
    """
    warehouse = grid(["discharge"], ["mistral-7b"], cases=6, change=change)
    page = report(warehouse, tmp_path / "report.html", export=tmp_path)
    assert [float(row["Rating"]) for row in table(tmp_path, "mean-ratings")] == [2, 4]
    assert [float(row["Weighted kappa"]) for row in table(tmp_path, "agreement")] == [1]
    assert "rater-1" not in everything(page)
    here, paper, *_ = table(tmp_path, "table-7")
    assert (here["Source"], here["Note"]) == ("Here", "")
    assert (paper["Source"], paper["Note"]) == ("Paper", "Columns look swapped in the paper")


def test_without_results_the_command_reports_the_cohort(built, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["report", "--warehouse", str(built.path)])
    assert result.output == f"{tmp_path / 'report.html'}\n"
    text = words(tmp_path / "report.html")
    assert all(part in text for part in ("There are no results yet", "The data is synthetic", "Aged 65 or more"))


def test_an_unbuilt_warehouse_is_explained_and_never_overwritten(tmp_path):
    warehouse = Warehouse(tmp_path / "new.duckdb")
    with warehouse.write():
        pass
    with pytest.raises(LongchartError, match="is the warehouse itself"):
        report(warehouse, warehouse.path)
    with pytest.raises(LongchartError, match="Run `longchart build`"):
        report(warehouse, tmp_path / "report.html")
