"""Raw rows for tests: a writer, and seeded MIMIC-III records that crowd every boundary of the rules."""

import random
from collections import defaultdict
from datetime import datetime, timedelta

import pyarrow as pa

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)

LABS = {50912: "Creatinine", 50931: "Glucose"}
ITEMS = {220615: "Creatinine", 811: "Glucose (70-105)", 211: "Heart Rate", 30025: "Heparin", 30018: "Saline"}
PASTED = ["Lines and tubes are unchanged. ".ljust(length, "x") for length in (99, 100, 150)]
NOTES = [
    *[("Physician", "Physician Resident Progress Note")] * 4,
    ("Physician", "Intensivist Note"),
    ("Physician", "Physician Resident Admission Note"),
    ("Nursing", "Nursing Progress Note"),
    ("Radiology", "CHEST (PORTABLE AP)"),
    ("ECG", "Report"),
    ("Discharge summary", "Report"),
    ("Discharge summary", "Addendum"),
]


class Records:
    """Rows by table, numbered as they are added."""

    def __init__(self):
        self.tables = defaultdict(list)

    def add(self, table, **row):
        rows = self.tables[table if "." in table else f"raw_mimic3.{table}"]
        rows.append(row if table.endswith((".labels", ".codes")) else {"row_id": len(rows) + 1} | row)
        return len(rows)

    def admit(self, subject_id, hadm_id, admitted, discharged, born=None, icu=True):
        who = {"subject_id": subject_id, "hadm_id": hadm_id}
        if born:
            self.add("patients", subject_id=subject_id, dob=born, gender="F")
        self.add("admissions", **who, admittime=admitted, dischtime=discharged)
        if icu:
            self.add("icustays", **who, icustay_id=hadm_id, intime=admitted, los=2.0)
        return who

    def save(self, warehouse):
        with warehouse.write() as con:
            for table, rows in self.tables.items():
                insert(con, table, rows)


def insert(con, table, rows):
    columns = {name for row in rows for name in row}
    con.register("new_rows", pa.table({name: [row.get(name) for row in rows] for name in columns}))
    con.execute(f"insert into {table} by name select * from new_rows")
    con.unregister("new_rows")


def add_boundary_records(records, patients, seed):
    """Patients numbered from 1, each readmitted within hours, with events on and beside every edge."""
    pick = random.Random(seed).choice
    for item, label in LABS.items():
        records.add("d_labitems", itemid=item, label=label, fluid="Blood")
    for item, label in ITEMS.items():
        records.add("d_items", itemid=item, label=label)
    for subject in range(1, patients + 1):
        admitted = datetime(2150, 3, 10, pick([0, 8, 23]), pick([0, 59]))
        born = datetime(pick([1850, 2070, 2070, 2085]), 3, pick([9, 10, 11]))
        stays = subject * 10, subject * 10 + 1
        for stay in stays:
            discharged = admitted + pick([72, 96, 110]) * HOUR + pick([0, 1]) * MINUTE
            records.admit(subject, stay, admitted, discharged, born if stay == stays[0] else None, pick(range(9)) > 0)
            rounds = [admitted.replace(hour=pick([0, 7, 7]), minute=0) + day * DAY for day in range(5)]
            edges = [discharged - hours * HOUR for hours in (0, 0, 24, 48)] + [admitted, *rounds]
            for _ in range(120):
                who = {"subject_id": subject, "hadm_id": pick([stay] * 8 + [None, *stays])}
                at = pick(edges) + pick([0, 0, 0, 1, -1, -60, -61, -120, -121]) * MINUTE
                pick([_add_results, _add_results, _add_doses, _add_notes])(records, pick, who, at)
            admitted = discharged + 2 * HOUR


def _add_results(records, pick, who, at):
    lab, chart = pick([(50912, 220615), (50931, 811), (50931, 211)])
    value, unit = pick(["1.3", "1.3", "140", "ERROR", None]), pick(["mg/dL", "mg/dL", None])
    if pick([True, True, False]):
        flag = pick(["abnormal", "abnormal", "delta", None])
        records.add("labevents", **who, itemid=lab, charttime=at, value=value, valueuom=unit, flag=flag)
    for _ in range(pick([0, 1, 2])):
        copy = pick([value, value, {"1.3": "1.2999999523162842", "140": "140.0"}.get(value), "1.4"])
        row = {"value": copy, "valueuom": unit, "warning": pick([None, None, 0, 1]), "error": pick([None, 0, 0, 0, 1])}
        records.add("chartevents", **who, **row, itemid=chart, charttime=at + pick([0, 0, 1, 60, 61]) * MINUTE)


def _add_doses(records, pick, who, at):
    for _ in range(pick([1, 2])):
        dose = {"itemid": pick([30025, 30018]), "amount": pick([5.0, 5.0, 7.0, 0.0, -1.0, None]), "amountuom": "ml"}
        dose["rate"] = pick([None, 0.0, 2.0])
        records.add("inputevents_cv", **who, **dose, charttime=at)
        status = {"statusdescription": pick(["Changed"] * 4 + ["Rewritten"]), "cancelreason": pick([0] * 5 + [1])}
        end = at + pick([1, 60, 61, 3000]) * MINUTE
        records.add("inputevents_mv", **who, **dose, **status, starttime=at, endtime=end)
    if who["hadm_id"]:
        drug = {"drug": pick(["Heparin", "Aspirin"]), "drug_type": pick(["MAIN", "MAIN", "BASE"])}
        records.add("prescriptions", **who, **drug, startdate=pick([at.replace(hour=0, minute=0)] * 9 + [None]))


def _add_notes(records, pick, who, at):
    category, description = pick(NOTES)
    for _ in range(pick([1, 1, 3])):
        note = {"category": category, "description": description, "cgid": pick([1, 1, 2])}
        if category not in ("ECG", "Discharge summary"):
            note["charttime"] = at
        if category in ("Physician", "Nursing"):
            note["storetime"] = pick([None, *(at + minutes * MINUTE for minutes in (0, 1, 60, 61, 1440, 1441))])
        text = pick([f"Assessment and Plan\nPlan {pick(range(4))}.", *PASTED, "\n\n".join(PASTED[1:])])
        iserror = pick([None] * 9 + ["1"])
        records.add("noteevents", **who, **note, chartdate=at.replace(hour=0, minute=0), text=text, iserror=iserror)
