"""Turns stays into the 13 tables of MIMIC-III, and tells tests what the notes hold."""

import gzip
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from longchart.synth.daily_notes import nursing_notes, physician_notes
from longchart.synth.files import replacing
from longchart.synth.knowledge import COLUMNS, DAY, DICTIONARIES, HOUR, PROFILES, Row, midnight
from longchart.synth.measurements import chart, labs
from longchart.synth.prose import Moment
from longchart.synth.reports import reports
from longchart.synth.stays import Stay, patient_stays
from longchart.synth.summaries import summaries
from longchart.synth.treatments import inputs, prescriptions


@dataclass(frozen=True)
class Planted:
    """An admission's texts exactly as its notes hold them: without heading, with line breaks and placeholders."""

    subject_id: int
    hadm_id: int
    sections: dict[str, str]  # of the last full report; a section that it lacks has no key
    plans: dict[int, str]  # the Assessment and Plan of every saved physician note, by the note's ROW_ID


def planted(patients: int = 100, seed: int = 0) -> Iterator[Planted]:
    """What `synth` writes for the same arguments, one item per admission."""
    row_ids = count(1)
    for number in range(patients):
        for stay in patient_stays(number, seed, PROFILES["compact"]):
            notes = {next(row_ids): note for note in _notes(stay)}
            sections: dict[str, str] = next((note["sections"] for note in notes.values() if "sections" in note), {})
            plans = {row_id: note["plan"] for row_id, note in notes.items() if "plan" in note}
            yield Planted(stay.subject_id, stay.hadm_id, sections, plans)


def write_mimic3(folder: Path, patients: int, seed: int, profile: str = "compact") -> None:
    """Writes TABLE.csv.gz files as the full release ships them, one patient at a time."""
    description = f"Synthetic MIMIC-III by Longchart: {patients} patients, seed {seed}, {profile} profile."
    with replacing(folder, description) as draft, ExitStack() as stack:
        files = {}
        for table, columns in COLUMNS.items():
            compressed = gzip.GzipFile(draft / f"{table}.csv.gz", "wb", compresslevel=1, mtime=0)
            files[table] = stack.enter_context(io.TextIOWrapper(compressed, encoding="utf-8", newline=""))
            files[table].write(_line(column.upper() for column in columns))
        row_ids: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
        for table, row in _rows(patients, seed, PROFILES[profile]):
            row["row_id"] = next(row_ids[table])
            files[table].write(_line(map(row.get, COLUMNS[table])))


def _line(values: Iterable[object]) -> str:
    """Text is quoted; numbers and times are not; NULL is an empty field."""
    fields = ('"' + v.replace('"', '""') + '"' if isinstance(v, str) else "" if v is None else str(v) for v in values)
    return ",".join(fields) + "\n"


def _rows(patients: int, seed: int, profile: Row) -> Iterator[tuple[str, Row]]:
    for table, entries in DICTIONARIES.items():
        for entry in entries:
            yield table, dict(zip(COLUMNS[table][1:], entry, strict=True))
    for number in range(patients):
        stays = list(patient_stays(number, seed, profile))
        yield "PATIENTS", _patient(stays)
        for stay in stays:
            ids = {"subject_id": stay.subject_id, "hadm_id": stay.hadm_id}
            for table, rows in _tables(stay).items():
                for row in rows:
                    yield table, ids | row


def _tables(stay: Stay) -> dict[str, Iterable[Row]]:
    codes = [code for problem in stay.diagnoses for code in problem.facts["icd"]]
    codes += [entry["icd"] for entry in stay.chronic]
    return {
        "ADMISSIONS": [_admission(stay)],
        "ICUSTAYS": _icu_stays(stay),
        "DIAGNOSES_ICD": ({"seq_num": rank, "icd9_code": code} for rank, code in enumerate(codes, 1)),
        "LABEVENTS": labs(stay),
        "CHARTEVENTS": chart(stay),
        "INPUTEVENTS_CV" if stay.system == "carevue" else "INPUTEVENTS_MV": inputs(stay),
        "PRESCRIPTIONS": prescriptions(stay),
        "NOTEEVENTS": _notes(stay),
    }


def _notes(stay: Stay) -> Iterator[Row]:
    return chain(reports(stay), nursing_notes(stay), physician_notes(stay), summaries(stay))


def _patient(stays: list[Stay]) -> Row:
    first, last = stays[0], stays[-1]
    # The release hides ages over 89 by moving the birth to 300 years before the first admission.
    born = midnight(first.admitted) - round(300 * 365.2425 + 1) * DAY if last.age > 89 else first.born
    in_hospital = midnight(last.discharged) if last.died else None
    later = midnight(last.discharged) + 400 * DAY if not last.died and last.random("death").random() < 0.25 else None
    row = {"subject_id": first.subject_id, "gender": first.sex, "dob": born, "dod": in_hospital or later}
    return row | {"dod_hosp": in_hospital, "dod_ssn": later, "expire_flag": int(row["dod"] is not None)}


def _admission(stay: Stay) -> Row:
    return {
        "admittime": stay.admitted,
        "dischtime": stay.discharged,
        "deathtime": stay.discharged if stay.died else None,
        "admission_type": "EMERGENCY",
        "admission_location": "EMERGENCY ROOM ADMIT",
        "discharge_location": "DEAD/EXPIRED" if stay.died else "HOME" if stay.age < 80 else "SNF",
        "insurance": "Medicare" if stay.age >= 65 else "Private",
        "ethnicity": "UNKNOWN/NOT SPECIFIED",
        "edregtime": stay.admitted - 4 * HOUR,
        "edouttime": stay.admitted,
        "diagnosis": Moment(stay, stay.admitted)["complaint"].upper(),
        "hospital_expire_flag": int(stay.died),
        "has_chartevents_data": int(bool(stay.icu)),
    }


def _icu_stays(stay: Stay) -> Iterator[Row]:
    unit = "SICU" if stay.problems[0].facts.get("surgical") else "MICU"
    for icu in stay.icu:
        yield {
            "icustay_id": icu.icustay_id,
            "dbsource": stay.system,
            "first_careunit": unit,
            "last_careunit": unit,
            "first_wardid": 52,
            "last_wardid": 52,
            "intime": icu.start,
            "outtime": icu.end,
            "los": round((icu.end - icu.start) / DAY, 4),
        }
