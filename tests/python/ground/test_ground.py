import csv
import gzip
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longchart.ground import Fact, ground, notes
from longchart.score.vocabulary import Vocabulary

START = datetime(2130, 1, 1)


@pytest.fixture(scope="module")
def vocabulary():
    return Vocabulary.choose()


def lab(hour, label, value, hidden=None, unit=None):
    return Fact("measurement", label, value, unit, "labevents", hour, START + timedelta(hours=hour), hidden)


def dose(hour, label):
    return Fact("drug", label, None, None, "prescriptions", hour, START + timedelta(hours=hour))


def note(hour, text):
    return Fact("note", "Nursing", text, None, "noteevents", hour, START + timedelta(hours=hour))


def marked(vocabulary, output, facts, kind=None):
    marks = ground(vocabulary, output, facts)
    return [(output[m.start : m.end], m.status, m.source_row_id) for m in marks if kind in (None, m.kind)]


def test_values_are_latest_earlier_or_absent(vocabulary):
    facts = [lab(1, "Creatinine", "2.10"), lab(2, "Urea Nitrogen", "26"), lab(3, "Creatinine", "1.30")]
    assert marked(vocabulary, "Creatinine peaked at 2.1 and fell to 1.3. BUN 62, K 1.3.", facts) == [
        ("2.1", "earlier", 1),
        ("1.3", "latest", 3),
        ("62", "absent", None),
        ("1.3", "absent", None),
    ]


@pytest.mark.parametrize(
    ("output", "status"),
    [
        ("Hct 34.2", "latest"),
        ("Hct 34", "latest"),
        ("Hct 34.3", "absent"),
        ("lactate 2", "earlier"),
        ("temp 38.5", "latest"),
        ("glucose 300", "absent"),
        ("urine glucose 300", "latest"),
        ("Glucose (Urine) is 300 mg/dL.", "latest"),
        ("plateau pressure was 28", "latest"),
        ("Chloride (100-112) is 115", "latest"),
    ],
)
def test_rounding_scales_fluids_and_unlisted_labels(vocabulary, output, status):
    results = [
        ("Hematocrit", "34.0"),
        ("Hematocrit", "34.20"),
        ("Lactate", "2.0"),
        ("Lactate", "2.4"),
        ("Temperature Fahrenheit", "101.3"),
        ("Glucose (Urine)", "300"),
        ("Plateau Pressure", "28"),
        ("Chloride (100-112)", "115"),
    ]
    facts = [lab(hour, *result) for hour, result in enumerate(results)]
    assert [mark.status for mark in ground(vocabulary, output, facts)] == [status]


def test_a_hidden_later_result_is_named(vocabulary):
    (mark,) = ground(vocabulary, "K 5.9", [lab(1, "Potassium", "5.9", hidden=77)])
    assert (mark.status, mark.source_table, mark.hidden_row_id) == ("latest", "labevents", 77)


def test_a_note_adds_values_but_cannot_make_an_old_one_new(vocabulary):
    facts = [
        lab(1, "Creatinine", "2.1"),
        lab(2, "Creatinine", "1.3"),
        lab(3, "Potassium", "5.9"),
        note(4, "Cr 2.1 (baseline 0.9). K now 4.2, down from 6.3."),
    ]
    assert [status for _, status, _ in marked(vocabulary, "Cr 2.1, Cr 1.3, Cr 0.9, K 5.9, K 6.3, K 4.2", facts)] == [
        *("earlier", "latest", "earlier"),
        *("earlier", "earlier", "latest"),
    ]


def test_drugs_match_across_names_and_age_after_a_day(vocabulary):
    facts = [
        dose(1, "Neosynephrine-k"),
        dose(2, "Heparin Flush (10 units/ml)"),
        dose(24, "Piperacillin-Tazobactam Na"),
        dose(25, "Furosemide"),
        dose(26, "Oxycodone-Acetaminophen"),
        dose(27, "Tolterodine"),
        note(48, "Allergies: penicillin, codeine. Vanco was stopped. Continue Keppra."),
    ]
    output = "Phenylephrine, heparin, Zosyn, Lasix, Percocet, tolterodine, codeine, vancomycin, levetiracetam, nadolol."
    assert marked(vocabulary, output, facts) == [
        ("Phenylephrine", "earlier", 1),
        ("heparin", "absent", None),
        ("Zosyn", "earlier", 24),
        ("Lasix", "latest", 25),
        ("Percocet", "latest", 26),
        ("tolterodine", "latest", 27),
        ("codeine", "absent", None),
        ("vancomycin", "earlier", 48),
        ("levetiracetam", "latest", 48),
        ("nadolol", "absent", None),
    ]


def test_words_that_claim_no_dose_are_not_drugs(vocabulary):
    output = "Insulin-dependent, allergic to aspirin, not on warfarin. Replete lytes in April. Digoxin is 1.1 ng/mL."
    assert marked(vocabulary, output, [dose(1, "Replete")], "drug") == []


def test_the_last_word_on_a_problem_decides(vocabulary):
    facts = [
        note(1, "Concern for pulmonary embolism. No pneumonia. Acute kidney injury. Pulmonary hypertension."),
        note(2, "CTA negative for PE. Now has aspiration pneumonia. AKI resolved."),
        note(3, "Evaluate for PE. DVT prophylaxis."),
    ]
    assert marked(vocabulary, "Pulmonary embolus, PNA, AKI, DVT, HTN. No sepsis.", facts) == [
        ("Pulmonary embolus", "ruled_out", 2),
        ("PNA", "supported", 2),
        ("AKI", "supported", 2),
        ("DVT", "absent", None),
        ("HTN", "absent", None),
    ]
    assert marked(vocabulary, "PE was suspected but ruled out.", facts) == []


def test_a_note_is_read_once(vocabulary):
    shared = note(1, "A note that two inputs share.")
    before = notes.read_note.cache_info().misses
    for facts in ([shared], [shared, lab(2, "Sodium", "131")]):
        ground(vocabulary, "Na 131", facts)
    assert notes.read_note.cache_info().misses == before + 1


@given(
    st.lists(st.sampled_from(["Cr 1.4", "Lasix", "no ", "sepsis", " ruled out", ". ", "\n", ":"]) | st.text(max_size=3))
)
def test_marks_are_ordered_and_apart_on_any_text(vocabulary, parts):
    text = " ".join(parts)
    edges = [edge for mark in ground(vocabulary, text, [note(1, text)]) for edge in (mark.start, mark.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def test_real_blood_results_copied_from_the_input_are_found(vocabulary, open_data):
    def rows(table):
        with gzip.open(open_data / "mimic3-demo" / f"{table}.csv.gz", "rt") as file:
            return [{name.lower(): value for name, value in row.items()} for row in csv.DictReader(file)]

    labels = {row["itemid"]: row["label"] for row in rows("D_LABITEMS") if row["fluid"] == "Blood"}
    results = {row["itemid"]: row for row in rows("LABEVENTS") if row["flag"] == "abnormal" and row["valuenum"]}
    found = []
    for item in results.keys() & labels.keys():
        label, value, unit = labels[item], results[item]["valuenum"], results[item]["valueuom"]
        marks = marked(vocabulary, f"{label} is {value} {unit}.", [lab(1, label, value, unit=unit)], "value")
        found.append((label, marks == [(value, "latest", 1)]))
    assert len(found) > 80
    assert [label for label, right in found if not right] == []
