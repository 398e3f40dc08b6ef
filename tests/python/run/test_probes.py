"""A reader that knows only the prompt's text, and nothing of the SQL that made the questions."""

import re

import pytest

from longchart import llm
from longchart.run import run
from scripted import scripted
from warehouses import SMALL, copy_of, one

MINUTES = {"day": 1440, "hour": 60, "minute": 1}


def minutes(text):
    return sum(int(number) * MINUTES[unit] for number, unit in re.findall(r"(\d+) (day|hour|minute)", text))


def timeline(record):
    """(time, text) for each line. An anchor sets the clock, and a label moves it on."""
    now, lines = 0, []
    for line in filter(None, record.split("\n")):
        label, _, text = line.partition(": ")
        if label.endswith(" later"):
            now += minutes(label)
        elif label != "First entry":
            now = -minutes(label)
        lines.append((now, text))
    return sorted(lines)


def read(record, question):
    """The answer, or None if the record does not give it."""
    lines = timeline(record)
    if quoted := re.findall(r'"(.*?)"', question):
        times = [next((time for time, text in lines if sentence in text), None) for sentence in quoted]
        if None in times:
            return None
        if question.startswith("Was"):
            return times[0] < times[1]
        return abs(times[0] - times[1]) > minutes(question.rpartition("more than")[2])
    asked = re.match(
        r"Did (?P<label>.*) (?P<way>rise|fall) from|Is (?P<value>\S+) the latest result for (?P<name>.*)\?", question
    )
    pattern = re.escape(asked["label"] or asked["name"]) + r" is (-?\d+(?:\.\d+)?)"
    values = [float(value) for _, text in lines for value in re.findall(pattern, text)]
    if not values:
        return None
    if asked["value"]:
        return values[-1] == float(asked["value"])
    return (values[-1] > values[0]) == (asked["way"] == "rise")


def reader(request):
    record, _, question = request.message.rpartition("\n\n")
    yes = {True: 1.0, False: 0.0, None: 0.5}[read(record, question.removesuffix(" Answer Yes or No."))]
    return llm.Reply(request.id, probabilities=(yes, 1 - yes), finished=True)


@pytest.fixture(scope="module", params=["built", "mimic3_demo"])
def probed(request, tmp_path_factory):
    warehouse = copy_of(request.getfixturevalue(request.param), tmp_path_factory.mktemp("probes"))
    direct = SMALL | {"name": "direct", "tasks": {"temporal_probe": {"window_hours": [24, 48]}}}
    direct["models"] = [{"name": "smollm2-135m", "context_tokens": 3000}]
    rag = direct | {"name": "rag", "approaches": "rag", "sample": {"cases": 10}}
    rag |= {
        "rag": {"top_k": 3, "order": ["time", "relevance"]},
        "tasks": {"temporal_probe": {"settings": "tabular_only"}},
    }
    with scripted(reader):
        run(warehouse, direct, ["generate"])
        run(warehouse, rag, ["generate"])
    return warehouse


def test_every_probe_whose_evidence_is_in_the_prompt_is_answered_rightly(probed):
    results = probed.sql("""
        select approach, passage_order, count(distinct kind) as kinds, bool_and(probability = label::int) as is_right
        from marts.probe_results inner join marts.configurations using (configuration_id)
        where setting = 'tabular_only' and evidence_survived group by all
    """)
    assert [(row["kinds"], row["is_right"]) for row in results] == [(4, True)] * 3


def test_lost_evidence_is_recorded(probed):
    assert one(probed, "select count(*) from marts.probe_results where not evidence_survived and probability = 0.5") > 0


def test_on_shuffled_inputs_the_reader_is_at_chance(probed):
    overall = probed.sql("from marts.probe_accuracy where setting = 'shuffled_tabular' and breakdown = 'overall'")
    assert len(overall) == 2
    assert all(row["ci_low"] < 0.5 < row["ci_high"] < 0.8 for row in overall)


def test_answers_are_balanced(probed):
    query = """
        select abs(sum(if(value, 1, -1))) as excess from marts.labels inner join marts.cases using (case_id)
        where task = 'temporal_probe' group by condition
    """
    assert [row["excess"] <= 2 for row in probed.sql(query)] == [True] * 4
