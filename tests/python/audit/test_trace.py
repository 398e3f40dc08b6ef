import json
import re

import pytest

from longchart.audit.raw_rows import REASONS, trace_row
from longchart.audit.trace import trace
from longchart.errors import LongchartError
from longchart.paths import PROJECT
from warehouses import copy_of, one

GENERATION = """
    select generation_id from marts.generations inner join marts.configurations using (configuration_id, approach)
    where approach = ? and setting = ? order by input_tokens desc, generation_id limit 1
"""


@pytest.mark.parametrize("setting", ["combined", "shuffled_tabular", "multi_day", "six_hour"])
def test_lines_are_those_of_the_input_and_hold_their_rows(built, setting):
    query = "select input_id from marts.inputs where setting = ? order by length(text) desc limit 1"
    found = trace(built, one(built, query, [setting]))
    text = found["input"]["text"].split("\n")
    assert len(found["lines"]) > 3
    for line in found["lines"]:
        assert text[line["line_no"] - 1] == line["text"]
        assert line["rows"] or line["kind"] == "patient"
        if line["kind"] == "events":
            assert all(row["sentence"] in line["text"] for row in line["rows"])


def test_retrieved_lines_are_in_the_prompt(studied, cli):
    name = one(studied, GENERATION, ["rag", "multi_day"])
    found = json.loads(cli(studied, "trace", name, "--format", "json"))
    shown = [line for line in found["lines"] if line["fate"] == "shown"]
    assert 0 < len(shown) < len(found["lines"])
    assert all(line["text"].split(": ", 1)[-1].strip() in found["generation"]["prompt"] for line in shown)
    assert [passage["rank"] for passage in found["retrievals"]] == [1, 2, 3]
    assert "[not in the prompt]" in cli(studied, "trace", name)


def test_cut_lines_old_inputs_and_control_characters(studied, tmp_path, cli):
    copy, name = copy_of(studied, tmp_path), one(studied, GENERATION, ["direct", "combined"])
    lines = trace(copy, name)["lines"]
    assert {line["fate"] for line in lines} == {"shown"}
    start = len(lines[0]["text"]) + 5
    with copy.write() as con:
        con.execute("update results.generations set shown = [{position: 1, start_char: ?, end_char: 999999}]", [start])
        con.execute("update results.calls set output = chr(27) || '[2Jwiped'")
    assert [line["fate"] for line in trace(copy, name)["lines"][:3]] == ["not_shown", "partly_shown", "shown"]

    with copy.write() as con:
        con.execute("update intermediate.int_inputs set input_id = 'new' || input_id")
    printed = cli(copy, "trace", name)
    assert "no longer built" in printed
    assert lines[1]["text"] in printed
    assert "\ufffd[2Jwiped" in printed
    assert name in cli(copy, "trace", trace(copy, name)["generation"]["input_id"])


def test_a_kept_row_names_its_inputs_and_lines(built):
    row_id = one(built, "select min(source_row_id) from marts.input_events where source_table = 'labevents'")
    found = trace_row(built, "LABEVENTS", row_id)
    places = [place for fate in found["fates"] for place in fate["inputs"]]
    assert places
    for place in places:
        line = next(line for line in trace(built, place["input_id"])["lines"] if line["line_no"] == place["line_no"])
        assert ("labevents", row_id) in [(row["source_table"], row["source_row_id"]) for row in line["rows"]]


def test_dropped_rows_references_and_admissions(built, cli):
    normal = (
        "select min(source_row_id) from marts.window_events where source_table = 'labevents' and drop_reason = 'normal'"
    )
    assert "dropped: the result is normal" in cli(built, "trace", "labevents", one(built, normal))
    summary = "select min(reference_row_id) from intermediate.int_cases where task = 'discharge'"
    assert "It gives the note reference of discharge:" in cli(built, "trace", "noteevents", one(built, summary))
    prior = "select min(source_row_id) from marts.input_events where kind = 'prior_note'"
    assert "prior note from line" in cli(built, "trace", "noteevents", one(built, prior))
    young = """select min(row_id) from raw_mimic3.admissions
        where hadm_id in (select encounter_id from intermediate.int_admissions where drop_reason = 'too_young')"""
    assert "left out: the patient was under 65" in cli(built, "trace", "admissions", one(built, young))


def test_every_reason_in_the_models_has_words():
    sql = "\n".join(file.read_text() for file in (PROJECT / "models").rglob("*.sql"))
    rules = re.findall(r"(?s)\bcase\b((?:(?!\bcase\b).)*?)end\)? as drop_reason", sql)
    reasons = {reason for rule in rules for reason in re.findall(r"(?:then|else) '(\w+)'", rule)}
    assert {"carrier", "too_young", "lab_copy"} <= reasons
    assert reasons - set(REASONS) <= {"few_measurements"}  # That one is said of a prediction time, not of a row.


def test_unknown_and_ambiguous_rows(built, tmp_path):
    with pytest.raises(LongchartError, match="not a loaded table"):
        trace_row(built, "lab events", 1)
    with pytest.raises(LongchartError, match="no row"):
        trace_row(built, "labevents", -1)
    with pytest.raises(LongchartError, match="No generation or input"):
        trace(built, "0" * 20)
    copy = copy_of(built, tmp_path)
    with copy.write() as con:
        con.execute("""
            insert into raw_meds.events from raw_ehrshot.events;
            insert into raw.files select * replace ('meds' as source, '2999-01-01' as loaded_at)
            from raw.files where source = 'ehrshot'
        """)
    with pytest.raises(LongchartError, match="--source"):
        trace_row(copy, "events", 100)
    found = trace_row(copy, "events", 100, "meds")
    assert (found["row"]["row_id"], found["fates"]) == (100, [])
    assert found["stale"]


def test_generated_prior_notes_replace_all_but_the_first(studied, tmp_path):
    copy, name = copy_of(studied, tmp_path), one(studied, GENERATION, ["direct", "multi_day"])
    with copy.write() as con:
        con.execute("update results.configurations set prior_notes = 'generated' where setting = 'multi_day'")
    lines = [line for line in trace(copy, name)["lines"] if line["kind"] == "note"]
    first, *later = {line["rows"][0]["source_row_id"]: line["fate"] for line in lines}.values()
    assert (first, set(later)) == ("shown", {"replaced"})
