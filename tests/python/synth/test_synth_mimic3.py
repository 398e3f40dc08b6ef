import csv
import gzip
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longchart.paths import PROJECT
from longchart.synth import planted
from longchart.synth.knowledge import DICTIONARIES, LABS, PROFILES, VITALS
from longchart.synth.mimic3 import _tables
from longchart.synth.stays import patient_stays

TRAPS = {
    "over 89": "patients join admissions using (subject_id) where date_sub('year', dob, admittime) = 300",
    "under 65": "patients join admissions using (subject_id) where date_sub('year', dob, admittime) < 65",
    "death": "admissions where deathtime = dischtime",
    "discharge before admission": "admissions where dischtime < admittime",
    "no ICU stay": "admissions anti join icustays using (hadm_id)",
    "readmission": "admissions group by subject_id having count(*) > 1",
    "two ICU stays": "icustays group by hadm_id having count(*) > 1",
    "outpatient lab": "labevents where hadm_id is null",
    "lab before admission": "labevents join admissions using (hadm_id) where charttime < admittime",
    "lab after discharge": "labevents join admissions using (hadm_id) where charttime > dischtime",
    "text result": "labevents where value is not null and valuenum is null",
    "abnormal lab without a unit": "labevents where flag = 'abnormal' and valueuom is null",
    "delta flag": "labevents where flag = 'delta'",
    "no value": "chartevents where value is null",
    "error row": "chartevents where error = 1",
    "no warning": "chartevents where warning is null",
    "unflagged tachycardia": "chartevents where itemid = 220045 and valuenum > 120 and warning = 0",
    "damaged unit": "chartevents where valueuom = '?F'",
    "float noise": "chartevents where itemid = 813 and length(value) > 12",
    "lab copy": "chartevents join labevents using (subject_id, charttime, value) where chartevents.itemid = 1162",
    "rewritten input": "inputevents_mv where statusdescription = 'Rewritten' and cancelreason = 0",
    "reversed input": "inputevents_mv where amount < 0 and endtime < starttime",
    "rate only": "inputevents_cv where amount is null and rate > 0",
    "pause": "inputevents_cv where amount = 0",
    "carrier": "prescriptions where drug_type = 'BASE'",
    "padded drug": "prescriptions where drug like '% '",
    "no start date": "prescriptions where startdate is null",
    "code missing from the dictionary": "diagnoses_icd anti join d_icd_diagnoses using (icd9_code)",
    "note in error": "noteevents where iserror = 1",
    "note stored next day": "noteevents where category = 'Physician ' and storetime > charttime + interval 1 day",
    "note saved twice": "noteevents where category = 'Physician ' group by hadm_id, charttime having count(*) > 1",
    "addendum": "noteevents where description = 'Addendum'",
    "interim report": "noteevents where text like '%interim summary%'",
    "damaged heading": "noteevents where text like '%**]ospital Course%'",
    "protected section": "noteevents where text like '%Protected Section%'",
    "intensivist note": "noteevents where description = 'Intensivist Note'",
}


@pytest.fixture(scope="module")
def query(forty_patients, open_csv):
    return open_csv(forty_patients / "mimic3")


@pytest.mark.parametrize("trap", TRAPS)
def test_trap_is_planted(query, trap):
    assert query(f"select 1 from {TRAPS[trap]}")


def test_every_item_is_in_a_dictionary(query):
    assert not query("from labevents anti join d_labitems using (itemid)")
    for table in ("chartevents", "inputevents_cv", "inputevents_mv"):
        assert not query(f"from {table} anti join (from d_items where linksto = '{table}') using (itemid)")


def test_dictionary_entries_are_the_real_ones(open_data):
    for table, entries in DICTIONARIES.items():
        with gzip.open(open_data / "mimic3-demo" / f"{table}.csv.gz", "rt") as file:
            real = {tuple(row[1:]) for row in csv.reader(file)}
        assert {tuple(str(field or "") for field in entry) for entry in entries} <= real


def test_the_crosswalk_pairs_every_planted_copy_and_no_vital_sign():
    with (PROJECT / "seeds" / "lab_chart_pairs.csv").open() as file:
        pairs = {(int(row["lab_item_id"]), int(row["chart_item_id"])) for row in csv.DictReader(file)}
    systems = ("carevue", "metavision")
    assert {(lab["item"], item) for lab in LABS.values() for name in systems for item in lab.get(name, [])} <= pairs
    assert not {vital[name][0] for vital in VITALS.values() for name in systems} & {item for _, item in pairs}


def test_planted_texts_stand_in_the_notes(query):
    plans = {}
    for stay in planted(patients=40):
        plans |= stay.plans
        reports = query(f"""
            select text from noteevents
            where hadm_id = {stay.hadm_id} and category = 'Discharge summary' and description = 'Report'
            order by chartdate, row_id
        """)
        assert bool(reports) == bool(stay.sections)
        for text in stay.sections.values():
            assert re.search(rf":\s+{re.escape(text)}\n\n", reports[-1][0])
    notes = dict(query("select row_id, text from noteevents where category = 'Physician '"))
    assert plans.keys() == notes.keys()
    for row_id, plan in plans.items():
        assert re.search(rf"(?i)(plan|a/p):?\n   {re.escape(plan)}\n   (ICU Care|Billing)", notes[row_id])


def test_twelve_patients_are_enough_for_a_demo():
    assert sum(len(stay.sections) == 3 and len(stay.plans) > 3 for stay in planted(patients=12)) >= 5


def test_kidney_injury_is_billed_where_creatinine_rose(query):
    [(billed, not_billed)] = query("""
        with peaks as (
            select max(valuenum) as peak, hadm_id in (select hadm_id from diagnoses_icd where icd9_code = '5849') as aki
            from labevents join admissions using (hadm_id)
            where itemid = 50912 and dischtime > admittime + interval 4 day group by hadm_id
        )
        select min(peak) filter (aki), max(peak) filter (not aki) from peaks
    """)
    assert billed > not_billed


def test_what_is_ruled_out_is_in_early_plans_but_is_no_diagnosis():
    suspicions = [
        (name, stay.sections["diagnosis"])
        for stay in planted(patients=40)
        for name in re.findall(r"# (.*): Ruled out", "\n".join(stay.plans.values()))
        if stay.sections
    ]
    assert suspicions
    assert not any(name in diagnosis for name, diagnosis in suspicions)


@settings(max_examples=40)
@given(number=st.integers(0, 50_000), seed=st.integers())
def test_any_patient_has_a_consistent_record(number, seed):
    for stay in patient_stays(number, seed, PROFILES["compact"]):
        tables = {table: list(rows) for table, rows in _tables(stay).items()}
        assert all(stay.admitted < icu.start < icu.end <= stay.discharged for icu in stay.icu)
        assert all(row["valuenum"] is None or row["valuenum"] >= 0 for row in tables["LABEVENTS"])
        assert not any(re.search(r"[{}|]", note["text"]) for note in tables["NOTEEVENTS"])
        values = [value for rows in tables.values() for row in rows for value in row.values()]
        assert not any(getattr(value, "microsecond", 0) for value in [*values, stay.born])
