import hashlib
import subprocess
import sys
from dataclasses import replace
from unittest import mock

import pytest

from longchart import Warehouse, llm
from longchart import summarize as summarizing
from longchart.build import last_build
from longchart.errors import LongchartError
from longchart.load import load
from longchart.summarize import concerns, prompts_for, read_chart
from scripted import scripted
from warehouses import SMALL, one

MODEL = SMALL["models"][0]
LONGEST = """
    select input_id, encounter_id, day_no, text from marts.inputs inner join marts.cases using (case_id)
    where setting = ? and window_hours = 24 order by length(text) desc limit 1
"""


@pytest.fixture(scope="module")
def loaded(synthetic_files, tmp_path_factory):
    """Never built, so every input is made from its patient's rows alone."""
    warehouse = Warehouse(tmp_path_factory.mktemp("loaded") / "loaded.duckdb")
    load(warehouse, "mimic3", synthetic_files / "mimic3")
    return warehouse


@pytest.fixture(scope="module")
def admission(built):
    return built.sql(LONGEST, ["combined"])[0]["encounter_id"]


@pytest.mark.parametrize("setting", ["combined", "multi_day"])
def test_the_input_is_the_study_s_and_nothing_is_written(built, loaded, setting):
    [study] = built.sql(LONGEST, [setting])
    which = {"window": 24} if setting == "combined" else {"day": study["day_no"]}
    before = hashlib.sha256(loaded.path.read_bytes()).digest()
    alone = read_chart(loaded, study["encounter_id"], setting=setting, **which)
    assert (alone.input_id, alone.text) == (study["input_id"], study["text"])
    assert hashlib.sha256(loaded.path.read_bytes()).digest() == before
    with mock.patch.object(summarizing, "marts_of_patient", side_effect=AssertionError):
        from_marts = read_chart(built, study["encounter_id"], setting=setting, **which)
    assert (from_marts.record, from_marts.facts) == (alone.record, alone.facts)


def test_the_last_build_s_variables_apply(built, admission):
    build = replace(last_build(built), overrides={"chart_filter": "ranges"})
    with (
        mock.patch.object(summarizing, "last_build", return_value=build),
        mock.patch.object(summarizing, "marts_of_patient", side_effect=LongchartError) as scratch,
        pytest.raises(LongchartError),
    ):
        read_chart(built, admission)
    assert scratch.call_args.args[-1] == {
        "chart_filter": "ranges",
        "apply_cohort_rules": False,
        "discharge_window_hours": ["stay"],
    }


def test_an_admission_outside_the_cohort_on_its_first_day(built):
    young = one(built, "select min(encounter_id) from intermediate.int_admissions where drop_reason = 'too_young'")
    assert "First entry:" in read_chart(built, young, day=1).text
    with pytest.raises(LongchartError, match="has hospital days 1 to"):
        read_chart(built, young, day=999)
    with pytest.raises(LongchartError, match="multi_day, no_prior, single_day"):
        read_chart(built, young, day=1, setting="combined")
    with pytest.raises(LongchartError, match="No admission has the id 7"):
        read_chart(built, 7)


def test_show_input_gives_the_whole_stay_and_imports_no_model(built, admission):
    code = "import sys; from longchart.cli import main; main(standalone_mode=False); assert 'torch' not in sys.modules"
    arguments = ["summarize", "--admission", str(admission), "--show-input", "--warehouse", str(built.path)]
    printed = subprocess.run(
        [sys.executable, "-c", code, *arguments], capture_output=True, text=True, check=True
    ).stdout
    last_day = read_chart(built, admission, window=24).text
    assert printed.startswith("First entry:")
    assert len(printed) > len(last_day)
    assert printed.endswith(last_day.rpartition("\n")[2] + "\n")


def test_the_prompts_are_the_study_s(studied):
    [study, *_] = asked = studied.sql("""
        select encounter_id, prompt from marts.generations inner join marts.cases using (case_id)
        inner join marts.inputs using (input_id, case_id)
        where approach = 'direct' and setting = 'combined' and window_hours = 48
        qualify rank() over (order by case_id) = 1
    """)
    prompts = prompts_for(
        read_chart(studied, study["encounter_id"], window=48), llm.resolve(MODEL, "float32"), max_new_tokens=100
    )
    assert {"".join(prompt.pieces) for prompt in prompts} == {row["prompt"] for row in asked}


def test_extract_first_reads_what_direct_cuts(built, admission):
    chart, model = read_chart(built, admission), llm.resolve(MODEL, "float32", context_tokens=800)
    first_words = chart.text.removeprefix("First entry: ")[:60]
    [direct, *_] = prompts_for(chart, model, max_new_tokens=50)
    assert direct.excerpt.dropped_tokens
    with scripted() as asked:
        [listed, *_] = prompts_for(chart, model, "extract_first", 50)
    assert any(first_words in request.message for request in asked)
    assert "Hospital day 1" in listed.request.message


def test_concerns_name_their_raw_rows(built, admission):
    chart = read_chart(built, admission)
    labs = [row for row in chart.facts if row["source_table"] == "labevents"]
    fact = next(row for row in labs if row["hidden_row_id"])
    found = list(concerns(chart, f"{fact['label']} is {fact['value']}. Sodium 171. Started on rivaroxaban."))
    assert [one.reason for one in found[-2:]] == ["this value is not in the input", "this drug is not in the input"]
    [hidden] = [one.row for one in found if "hidden" in one.reason]
    assert hidden["source_row_id"] == fact["hidden_row_id"]
    assert hidden["event_time"] > fact["event_time"]


def test_the_command_streams_sections_and_says_what_was_cut(built, admission, cli):
    small = llm.resolve(MODEL, "float32", context_tokens=800)
    with (
        mock.patch.object(llm, "resolve", return_value=small),
        mock.patch.object(llm, "stream", lambda model, request: iter(["Sodium ", "171\x1b."])),
    ):
        printed = cli(built, "summarize", "--admission", admission, "--max-new-tokens", 50)
    assert printed.startswith("The record was cut to fit")
    for heading in ("Diagnosis", "Hospital course", "Instructions"):
        assert f"\n{heading}\nSodium 171\ufffd.\n" in printed
    assert printed.count('"Sodium 171": this value is not in the input') == 1
