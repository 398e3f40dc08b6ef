import re

import pytest

from longchart.synth import planted
from sql.examples import DAILY_NOTES, FIRST_LAYOUT, SUMMARIES


def words(text):
    return " ".join(re.sub(r"\[\*\*.*?\*\*\]|_{3,}|-{4,}", "", text, flags=re.DOTALL).split())


def sections(warehouse, subject_id):
    query = """
        select section, text from marts.reference_texts inner join marts.cases using (case_id)
        where subject_id = ? and kind = 'note'
    """
    return {row["section"]: words(row["text"]) for row in warehouse.sql(query, [subject_id])}


def with_whole(parts):
    whole = [parts.get(section) for section in ("diagnosis", "hospital_course", "instructions")]
    return parts | {"all": " ".join(whole)} if all(whole) else parts


@pytest.mark.parametrize(("number", "layout"), list(enumerate(SUMMARIES, FIRST_LAYOUT)))
def test_summary_layouts(crafted, number, layout):
    assert sections(crafted, number) == with_whole(SUMMARIES[layout][1])


@pytest.mark.parametrize(("number", "layout"), list(enumerate(DAILY_NOTES, FIRST_LAYOUT + len(SUMMARIES))))
def test_daily_note_layouts(crafted, number, layout):
    assert sections(crafted, number).get("assessment_plan") == DAILY_NOTES[layout][1]


def test_the_cutter_finds_what_the_generator_planted(built):
    stays = {stay.hadm_id: stay for stay in planted(patients=40, seed=0)}
    cases = built.sql("""
        select task, encounter_id, reference_row_id, list([section, text]) as cut
        from intermediate.int_cases
        left join (from marts.reference_texts where kind = 'note') using (case_id)
        where source = 'mimic3' group by all
    """)
    assert {case["task"] for case in cases} == {"discharge", "assessment_plan"}
    for case in cases:
        stay = stays[case["encounter_id"]]
        if case["task"] == "discharge":
            expected = with_whole({section: words(text) for section, text in stay.sections.items()})
        else:
            expected = {"assessment_plan": words(stay.plans[case["reference_row_id"]])}
        assert {section: words(text) for section, text in case["cut"] if section} == expected
