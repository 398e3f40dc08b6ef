"""Records written out one by one, with what they must give. Their patients are numbered from 1000."""

from datetime import datetime

from sql.records import DAY, HOUR, MINUTE

BORN, ADMITTED, DISCHARGED = datetime(2080, 1, 1), datetime(2150, 6, 1, 9), datetime(2150, 6, 5, 16)
TABLE_1, OPTIONS, FIRST_LAYOUT = 1000, 1001, 1100
PREDICTED_AT = datetime(2020, 6, 15, 13)

# Each layout is a note and the sections to be cut from it.
SUMMARIES = {
    "sub-headings stay inside": (
        "Brief Hospital Course:\nMICU course:\nIntubated.\nTransitional issues:\n- Follow up: chest film\n\n"
        "Medications on Admission:\nNone\n\nDischarge Diagnosis:\nPrimary diagnosis:\nSepsis\nSecondary:\nGout\n\n"
        "Discharge Condition:\nGood\n\nDischarge Instructions:\nRest.\n\nFollowup Instructions:\nClinic",
        {
            "hospital_course": "MICU course: Intubated. Transitional issues: - Follow up: chest film",
            "diagnosis": "Primary diagnosis: Sepsis Secondary: Gout",
            "instructions": "Rest.",
        },
    ),
    "dictated": (
        "CONCISE SUMMARY OF HOSPITAL COURSE BY ISSUE/SYSTEM:  1. Cardiac: stable.\nHer\ndiagnosis\nwas clear.\n\n"
        "CONDITION AT DISCHARGE:  Good.\n\nDISCHARGED DIAGNOSES:  Angina.\n\nDISCHARGE STATUS:  Home.\n\n"
        "DISCHARGE INSTRUCTIONS/FOLLOWUP:  Walk daily.\n\n\n          [**First Name8 (NamePattern2) **] "
        "[**Last Name (NamePattern1) **], M.D.  [**MD Number(1) 12**]\n\nDictated By:[**Last Name 7**]\n"
        "MEDQUIST36\n\nD:  [**2150-6-5**]  10:00\nT:  [**2150-6-5**]  11:00\nJOB#:  [**Job Number 1**]",
        {
            "hospital_course": "1. Cardiac: stable. Her diagnosis was clear.",
            "diagnosis": "Angina.",
            "instructions": "Walk daily.",
        },
    ),
    "headings damaged by placeholders": (
        "[**Hospital1 3**]ospital Course:\nImproved.\n\n[**Month/Day/Year **] Diagnosis:\nStroke\n\n"
        "[**Month/Day/Year **] Condition:\nFair\n\n[**Month/Day/Year **] Instructions:\nTake aspirin.\n\n"
        "[**Last Name (un) 5**]p Instructions:\nClinic",
        {"hospital_course": "Improved.", "diagnosis": "Stroke", "instructions": "Take aspirin."},
    ),
    "a pasted report before the true diagnosis": (
        "Brief Hospital Course:\nCatheterised.\nFINAL DIAGNOSIS:\nTwo vessels.\nIMPRESSION: stented.\n\n"
        "Discharge Medications:\nAspirin\n\nDischarge Diagnoses:\nInfarction\n\nCompleted by:[**2150-6-5**]",
        {
            "hospital_course": "Catheterised. FINAL DIAGNOSIS: Two vessels. IMPRESSION: stented.",
            "diagnosis": "Infarction",
        },
    ),
    "a pasted report and no true diagnosis": (
        "Pertinent Results:\nFINAL DIAGNOSIS:\nTwo vessels.\n\nHospital Course by Systems:\nStented.\nADDENDUM: Late.",
        {"hospital_course": "Stented."},
    ),
    "empty sections and Windows line ends": (
        "Brief Hospital Course:\r\nDied.\r\n\r\nDischarge Diagnosis:\r\n[**Last Name 1**].\r\n\r\n"
        "Discharge Instructions:\r\n\r\nFollowup Instructions:\r\nNone",
        {"hospital_course": "Died."},
    ),
    "binary garbage": ("\x01\x02\x7f [** \x1b", {}),
}
DAILY_NOTES = {
    "indented, without colons": (
        "   Labs / Radiology\n   Na\n   Assessment and Plan\n   Sepsis.\n   # Renal: better\n   ICU Care\n   Lines:",
        "Sepsis. # Renal: better",
    ),
    "surgical, heading repeated": (
        "   Assessment and Plan\n   CABG\n   Assessment and Plan: Day 2.\n   Neurologic: intact\n   Billing Diagnosis",
        "CABG Assessment and Plan: Day 2. Neurologic: intact",
    ),
    "attending's addendum": (
        "   ASSESSMENT & PLAN: Wean.\n   ------ Protected Section ------\n   Assessment and Plan: Agree.",
        "Wean.",
    ),
    "lower case": ("   Exam: clear\n   a/p: Diurese.\n   Addendum: later", "Diurese."),
    "lower case, alone on its line": ("   Exam: clear\n   assessment and plan\n   Diurese.", "Diurese."),
    "a wrapped sentence": ("   Seen for swallow\n   assessment: passed.\n   Assessment and Plan\n   Feed.", "Feed."),
    "a wrapped word": ("   Awaiting swallow\n   assessment\n   by speech therapy.", None),
    "no plan": ("   24 Hour Events:\n   None.", None),
}


def add_examples(records):
    _add_table_1(records)
    _add_options(records)
    _add_layouts(records)
    _add_ehrshot(records)


def _admit(records, number):
    return records.admit(number, number * 10, ADMITTED, DISCHARGED, BORN)


def _note(records, who, category, description, at, text):
    records.add("noteevents", **who, category=category, description=description, charttime=at, text=text)


def _add_table_1(records):
    who, start = _admit(records, TABLE_1), DISCHARGED - 5 * HOUR
    labs = [
        (0, 51006, "Urea Nitrogen", "26", "mg/dL"),
        (0, 51221, "Hematocrit", "34.2", "%"),
        (0, 51222, "Hemoglobin", "12.2", "g/dL"),
        (12, 50809, "Glucose", "214", "mg/dL"),
        (12, 50813, "Lactate", "2.4", "mmol/L"),
        (15, 50811, "Hemoglobin", "13.0", "g/dL"),
        (15, 50813, "Lactate", "2.4", "mmol/L"),
        (15, 50821, "pO2", "441", "mm Hg"),
    ]
    for item, label in {(lab[1], lab[2]) for lab in labs}:
        records.add("d_labitems", itemid=item, label=label, fluid="Blood")
    for minutes, item, _, value, unit in reversed(labs):
        at = start + minutes * MINUTE
        records.add("labevents", **who, itemid=item, charttime=at, value=value, valueuom=unit, flag="abnormal")
    records.add("d_items", itemid=30020, label="0.9% Normal Saline")
    records.add("d_items", itemid=30128, label="Neosynephrine-k")
    records.add("inputevents_cv", **who, itemid=30128, charttime=start + 75 * MINUTE, rate=0.5)
    records.add("inputevents_cv", **who, itemid=30020, charttime=start + 75 * MINUTE, amount=100.0, amountuom="ml")
    text = (
        "[**2150-6-5**] 12:48 PM\n CHEST (PORTABLE AP)             Clip [**Clip Number (Radiology) 1**]\n"
        " Reason: line placement, r/o PTx\n Admitting Diagnosis: HEAD BLEED;\n ______________________\n"
        " [**Hospital 2**] MEDICAL CONDITION:\n  68-year-old man s/p MVA"
    )
    _note(records, who, "Radiology", "CHEST (PORTABLE AP)", start + 124 * MINUTE, text)


def _add_options(records):
    """A stay of five calendar days with daily notes on the second and third."""
    who, rounds = _admit(records, OPTIONS), ADMITTED + 2 * DAY
    for at in (rounds - DAY, rounds):
        _note(records, who, "Physician", "Intensivist Note", at, f"Assessment and Plan\nPlan of June {at.day}.")
    for hours, category in enumerate(["Nursing", "Radiology", "Physician", "Nutrition"], 1):
        _note(records, who, category, "Note", rounds - hours * HOUR, f"By {category}.")
    for hours, value, warning in [(5, "101", 0), (6, "100", 1)]:
        records.add("chartevents", **who, itemid=211, charttime=rounds - hours * HOUR, value=value, warning=warning)
    records.add("chartevents", **who, itemid=811, charttime=rounds - 7 * HOUR, value="300", warning=1)
    for hours, value in [(24, "5"), (23, "6")]:
        records.add("labevents", **who, itemid=50912, charttime=ADMITTED - hours * HOUR, value=value, flag="abnormal")


def _add_layouts(records):
    for number, (text, _) in enumerate(SUMMARIES.values(), FIRST_LAYOUT):
        _note(records, _admit(records, number), "Discharge summary", "Report", DISCHARGED, text)
    for number, (text, _) in enumerate(DAILY_NOTES.values(), FIRST_LAYOUT + len(SUMMARIES)):
        who = _admit(records, number)
        _note(records, who, "Physician", "ICU Note - CVI", ADMITTED, "First day.")
        _note(records, who, "Physician", "ICU Note - CVI", ADMITTED + DAY, text)


def _add_ehrshot(records):
    def event(subject, time, code, table, **values):
        records.add("raw_ehrshot.events", subject_id=subject, time=time, code=code, omop_table=table, **values)

    names = {
        "LOINC/1": "Sodium [Moles/volume] in Serum or Plasma",
        "SNOMED/2": "Asthma (disorder)",
        "RxNorm/3": "Aspirin",
    }
    for code, description in names.items():
        records.add("raw_ehrshot.codes", code=code, description=description)
    midnight = PREDICTED_AT.replace(hour=0)
    for subject in (1, 2):
        event(subject, datetime(1940, 1, 1), "SNOMED/3950001", "person")
        event(subject, datetime(1940, 1, 1), "Gender/F", "person")
        for day in range(30):
            event(subject, datetime(2010, 1, 1) + day * DAY, "LOINC/1", "measurement", numeric_value=100.0)
    for at, value in [
        (PREDICTED_AT - 365 * DAY, 129.0),
        (midnight - MINUTE, 130.0),
        (midnight, 131.5),
        (midnight + 6 * HOUR - MINUTE, 132.0),
        (PREDICTED_AT, 133.0),
        (PREDICTED_AT + MINUTE, 134.0),
    ]:
        event(1, at, "LOINC/1", "measurement", numeric_value=value, unit="mmol/L")
    event(1, midnight + 6 * HOUR, "SNOMED/2", "condition_occurrence")
    event(1, midnight + 7 * HOUR, "RxNorm/3", "drug_exposure")
    event(1, midnight + 7 * HOUR, "Domain/OMOP generated", "visit_occurrence")
    for subject, task, value in [(1, "new_lupus", True), (1, "new_celiac", False), (2, "new_pancan", False)]:
        records.add("raw_ehrshot.labels", task=task, subject_id=subject, prediction_time=PREDICTED_AT, value=value)
