import csv
import gzip
import shutil
from datetime import datetime, timedelta

import pytest

from longchart import Warehouse
from longchart.load import load
from longchart.run import run
from scripted import scripted
from warehouses import SMALL, build_models, one

SUMMARY = """Name: ___
Brief Hospital Course:
Mr. ___ was treated for pneumonia.

Discharge Diagnosis:
Pneumonia

Discharge Instructions:
Finish the antibiotics.

Followup Instructions:
___
"""


def table(folder, name):
    with gzip.open(folder / f"{name}.csv.gz", "rt") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def eligible(open_data):
    """The cohort's admissions, worked out from the files."""
    folder = open_data / "mimic4-demo"
    patients = {row["subject_id"]: row for row in table(folder, "hosp/patients")}
    in_icu = {row["hadm_id"] for row in table(folder, "icu/icustays")}
    found = []
    for row in table(folder, "hosp/admissions"):
        start, end = (datetime.fromisoformat(row[name]) for name in ("admittime", "dischtime"))
        patient = patients[row["subject_id"]]
        age = int(patient["anchor_age"]) + start.year - int(patient["anchor_year"])
        if age >= 65 and row["hadm_id"] in in_icu and end - start > timedelta(hours=72):
            found.append(row | {"age": min(age, 90), "end": end})
    return found


@pytest.fixture(scope="module")
def mimic4(open_data, eligible, tmp_path_factory):
    """The open demo, with a made-up note module for its first eligible admission."""
    folder = tmp_path_factory.mktemp("mimic4")
    shutil.copytree(open_data / "mimic4-demo", folder / "files", copy_function=shutil.copyfile)
    (folder / "files").chmod(0o755)
    (folder / "files/note").mkdir()
    stay = eligible[0]
    before, after = stay["end"] - timedelta(hours=2), stay["end"] + timedelta(hours=2)
    notes = {
        "discharge": [("DS", before, before, SUMMARY), ("AD", after, after, "Discharge Diagnosis:\nAdded later")],
        "radiology": [
            ("RR", before, before, "Chest clear."),
            ("RR", before, before, "Head normal."),
            ("RR", before, after, "Read after discharge."),
        ],
    }
    for name, rows in notes.items():
        with (folder / f"files/note/{name}.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(
                ["note_id", "subject_id", "hadm_id", "note_type", "note_seq", "charttime", "storetime", "text"]
            )
            for number, (kind, *rest) in enumerate(rows):
                writer.writerow([f"{name}-{number}", stay["subject_id"], stay["hadm_id"], kind, number, *rest])
    warehouse = Warehouse(folder / "mimic4.duckdb")
    load(warehouse, "mimic4", folder / "files")
    build_models(warehouse)
    return warehouse


def test_the_cohort_uses_the_age_in_the_year_of_admission(mimic4, eligible):
    cohort = {row["encounter_id"]: row["age"] for row in mimic4.sql("from marts.cohort")}
    assert cohort == {int(row["hadm_id"]): row["age"] for row in eligible}


def test_notes_are_inputs_once_stored_and_the_summary_is_the_reference(mimic4, eligible):
    case = [f"discharge:mimic4:{eligible[0]['hadm_id']}"]
    query = "select text from marts.inputs where case_id = ? and setting = 'notes_only' and window_hours = 24"
    assert one(mimic4, query, case) == "First entry: Radiology note: Chest clear. Radiology note: Head normal."
    query = "select text from marts.reference_texts where case_id = ? and section = 'all'"
    assert one(mimic4, query, case) == "Pneumonia\n\nMr. was treated for pneumonia.\n\nFinish the antibiotics."


def test_discharge_cases_are_scored_against_billed_diagnoses(mimic4):
    with scripted():
        run(mimic4, SMALL | {"name": "four", "tasks": {"discharge": {"window_hours": 48}}, "sample": {"cases": 4}})
    query = """
        select n + n_empty from marts.leaderboard
        where reference_kind = 'billed' and metric = 'bertscore' and approach = 'direct' and mean > 0
    """
    assert one(mimic4, query) == 4
