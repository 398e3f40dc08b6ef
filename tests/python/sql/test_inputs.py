from sql.examples import OPTIONS, TABLE_1
from warehouses import one


def text_of(warehouse, case_id, setting, hours=24):
    query = "select text from marts.inputs where case_id = ? and setting = ? and window_hours = ?"
    return one(warehouse, query, [case_id, setting, hours])


def test_the_wording_of_the_papers_table_1(crafted):
    # The paper prints the lactate twice, three minutes apart, though its rule for repeats keeps only the later.
    assert text_of(crafted, f"discharge:mimic3:{TABLE_1}0", "combined").splitlines() == [
        "First entry: Urea Nitrogen is 26 mg/dL. Hematocrit is 34.20%. Hemoglobin is 12.20 g/dL.",
        "12 minutes later: Glucose is 214 mg/dL.",
        "3 minutes later: Hemoglobin is 13.00 g/dL. Lactate is 2.40 mmol/L. pO2 is 441 mm Hg.",
        "1 hour later: 100.00 ml of 0.9% Normal Saline is administered. Neosynephrine-k is administered.",
        "49 minutes later: Radiology note: 12:48 PM CHEST (PORTABLE AP) Clip Reason: line placement, r/o PTx "
        "Admitting Diagnosis: HEAD BLEED; MEDICAL CONDITION: 68-year-old man s/p MVA",
    ]


def test_a_plan_input_is_the_prior_note_and_then_structured_data(crafted):
    assert text_of(crafted, f"assessment_plan:mimic3:{OPTIONS}0:2150-06-03", "single_day").splitlines() == [
        "Progress note of hospital day 2:",
        "Assessment and Plan",
        "Plan of June 2.",
        "",
        "The 24 hours before the note of hospital day 3:",
        "First entry: Glucose (70-105) is 300.",
        "1 hour later: Heart Rate is 100.",
    ]


def test_shuffling_moves_contents_and_leaves_time_labels(crafted):
    inputs = crafted.sql("""
        pivot (
            select window_id, setting, list([label, content] order by line_no) as lines
            from marts.input_lines inner join marts.inputs using (input_id)
            where starts_with(case_id, 'discharge') group by all having count(*) > 9
        ) on setting in ('tabular_only', 'shuffled_tabular') using first(lines)
    """)
    pairs = [(row["tabular_only"], row["shuffled_tabular"]) for row in inputs if row["tabular_only"]]
    assert len(pairs) > 20
    for plain, shuffled in pairs:
        assert plain != shuffled
        assert [label for label, _ in plain] == [label for label, _ in shuffled]
        assert sorted(content for _, content in plain) == sorted(content for _, content in shuffled)


def test_line_numbers_point_at_the_line_that_states_the_event(crafted):
    checked, wrong = crafted.sql("""
        select count(*), count(*) filter (where contains(lines[line_no], sentence) is not true)
        from (select input_id, string_split(text, chr(10)) as lines from marts.inputs)
        inner join marts.input_events using (input_id)
        where kind <> 'prior_note'
    """)[0].values()
    assert checked > 5000
    assert wrong == 0


def test_a_diagnosis_input_has_age_and_sex_then_six_hour_chunks_up_to_the_prediction(crafted):
    assert text_of(crafted, "diagnosis:ehrshot:1:2020-06-15T130000", "six_hour", 365 * 24).splitlines() == [
        "The patient is an 80-year-old woman.",
        "",
        "First entry: Sodium is 130 mmol/L.",
        "6 hours later: Sodium is 131.50 mmol/L. Sodium is 132 mmol/L.",
        "6 hours later: Diagnosis: Asthma. Aspirin is administered.",
        "6 hours later: Sodium is 133 mmol/L.",
    ]


def test_only_labelled_pairs_are_asked(crafted):
    asked = crafted.sql("""
        select subject_id, condition, value from marts.labels inner join marts.cases using (case_id)
        where task = 'diagnosis' order by all
    """)
    assert [tuple(row.values()) for row in asked] == [(1, "celiac", False), (1, "lupus", True), (2, "pancan", False)]
