"""Outpatient years with hospital stays, in the layout of EHRSHOT_ASSETS."""

import csv
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from longchart.synth.files import replacing
from longchart.synth.knowledge import DAY, EHRSHOT, HOUR, MINUTE, Row, every, midnight, single_precision

OUTCOMES, MEASURES = EHRSHOT["outcomes"], EHRSHOT["measures"]
EVENT_COLUMNS = ["patient_id", "start", "end", "code", "value", "unit", "visit_id", "omop_table"]
FIRST_PATIENT_ID = 115_967_001


@dataclass(frozen=True)
class History:
    """When a patient was in hospital, and when each condition was first diagnosed, if ever."""

    born: datetime
    stays: list[tuple[datetime, datetime]]
    diagnosed: dict[str, datetime]


def write_ehrshot(folder: Path, patients: int, seed: int) -> None:
    description = f"Synthetic EHRSHOT by Longchart: {patients} patients, seed {seed}."
    with replacing(folder, description) as draft, ExitStack() as stack:

        def table(name: str, *header: str) -> Any:
            (draft / name).parent.mkdir(parents=True)
            writer = csv.writer(stack.enter_context((draft / name).open("w", newline="")), lineterminator="\n")
            writer.writerow(header)
            return writer

        concept_columns = ["concept_id", "concept_name", "vocabulary_id", "standard_concept", "concept_code"]
        table("femr/logs/omop_dir/concept.csv", *concept_columns).writerows(_concept_rows())
        events = table("data/ehrshot.csv", "", *EVENT_COLUMNS)
        splits = table("splits/person_id_map.csv", "split", "omop_person_id")
        label_columns = ["patient_id", "prediction_time", "value", "label_type"]
        labels = {task: table(f"benchmark/{task}/labeled_patients.csv", *label_columns) for task in OUTCOMES}
        index, visit_ids = count(), count(1_000_001)
        for number in range(patients):
            rng, patient_id = Random(f"{seed} ehrshot {number}"), FIRST_PATIENT_ID + number
            history = _history(rng, number)
            splits.writerow([("test", "train", "val")[(number + number // 6) % 3], patient_id])
            for event in sorted(_events(rng, history, visit_ids), key=lambda event: event["start"]):
                events.writerow([next(index), patient_id, *map(event.get, EVENT_COLUMNS[1:])])
            for task, time, value in _labels(history):
                labels[task].writerow([patient_id, time, value, "boolean"])


def _history(rng: Random, number: int) -> History:
    """Conditions come in turn, so that a few dozen patients give each of them both labels."""
    admitted = datetime(2012, 1, 1) + rng.randrange(8 * 365) * DAY + rng.randint(8 * 60, 20 * 60) * MINUTE
    age = rng.uniform(30, 60) if number % 7 == 4 else rng.uniform(66, 87)
    starts = [admitted, admitted + rng.randint(380, 500) * DAY][: 2 if number % 5 == 1 else 1]
    stays = [(start, midnight(start) + rng.randint(2, 3) * DAY + 14 * HOUR) for start in starts]
    # Some are diagnosed before the stay and get no label; some too late to count.
    days = {task: rng.choice([-200, -90, 100, 420]) for task in OUTCOMES if rng.random() < 0.2}
    days[list(OUTCOMES)[number % len(OUTCOMES)]] = rng.randint(20, 340)
    diagnosed = {task: _day_end(stays[-1][1] + offset * DAY) for task, offset in days.items()}
    return History(midnight(admitted - age * 365.25 * DAY), stays, diagnosed)


def _labels(history: History) -> Iterator[tuple[str, datetime, bool]]:
    """The benchmark's rule: each discharge before the first diagnosis, true if that comes within a year."""
    for _, discharged in history.stays:
        time = _day_end(discharged)
        for task in OUTCOMES:
            diagnosed = history.diagnosed.get(task, datetime.max)
            if diagnosed > time:
                yield task, time, diagnosed <= time + 365 * DAY


def _events(rng: Random, history: History, visit_ids: Iterator[int]) -> Iterator[Row]:
    for concept in [EHRSHOT["birth"], *(rng.choice(EHRSHOT[key]) for key in ("sexes", "races", "ethnicities"))]:
        yield _event(concept, history.born, "person")
    for admitted, discharged in history.stays:
        visits = [_clinic_visit(rng, history, admitted - rng.randint(*days) * DAY) for days in ((150, 350), (10, 140))]
        for visit in [*visits, _hospital_stay(rng, history, admitted, discharged)]:
            visit_id = float(next(visit_ids))
            yield from (event | {"visit_id": visit_id} for event in visit)
    for task, time in history.diagnosed.items():
        yield _event(OUTCOMES[task]["diagnosis"], time, "condition_occurrence")
    if rng.random() < 0.15:
        yield _event(EHRSHOT["death"], _day_end(history.stays[-1][1] + 500 * DAY), "death")


def _clinic_visit(rng: Random, history: History, day: datetime) -> Iterator[Row]:
    time = midnight(day) + rng.randint(8 * 60, 17 * 60) * MINUTE
    yield _event(rng.choice(EHRSHOT["outpatient"]), time, "visit_occurrence", end=time + HOUR)
    yield _event(rng.choice(EHRSHOT["fillers"]), time, "observation")
    yield _event(EHRSHOT["smoking"], time, "observation", value="Former smoker, quit")
    yield _event(rng.choice(EHRSHOT["procedures"]), _day_end(time), "procedure_occurrence")
    yield from _measurements(rng, history, time + 10 * MINUTE, list(MEASURES))
    for task, outcome in OUTCOMES.items():
        if rng.random() < (0.6 if task in _brewing(history, time) else 0.04):
            yield _event(outcome["warning"], _day_end(time), "condition_occurrence")


def _hospital_stay(rng: Random, history: History, admitted: datetime, discharged: datetime) -> Iterator[Row]:
    illness = rng.choice(EHRSHOT["admitted_for"])
    yield _event(EHRSHOT["inpatient"], admitted, "visit_occurrence", end=discharged)
    yield _event(EHRSHOT["ward"], admitted, "visit_detail", end=discharged)
    yield _event(illness["drug"], admitted + HOUR, "drug_exposure", end=discharged + 5 * DAY)
    yield from _measurements(rng, history, admitted + 20 * MINUTE, list(MEASURES))
    for morning in every(DAY, midnight(admitted) + DAY + 6 * HOUR, discharged):
        rows = list(_measurements(rng, history, morning, ["systolic", "diastolic", "heart_rate", "creatinine"]))
        yield from rows
        yield rows[2] | {"start": morning + 30 * MINUTE}  # charted again, unchanged
    # Billing diagnoses are stamped 23:59 on the day of discharge, which is the prediction time itself.
    yield _event(illness["diagnosis"], _day_end(discharged), "condition_occurrence")


def _brewing(history: History, time: datetime) -> list[str]:
    return [task for task, diagnosed in history.diagnosed.items() if time > diagnosed - 500 * DAY]


def _measurements(rng: Random, history: History, time: datetime, names: list[str]) -> Iterator[Row]:
    effects = {name: level for task in _brewing(history, time) for name, level in OUTCOMES[task]["effects"].items()}
    for name in names:
        measure = MEASURES[name]
        value = round(rng.gauss(effects.get(name, measure["usual"]), measure["spread"]), measure["digits"])
        yield _event(measure["concept"], time, "measurement", value=single_precision(value), unit=measure.get("unit"))


def _event(concept: list[str], start: datetime, omop_table: str, **more: object) -> Row:
    return {"start": start, "code": concept[0], "omop_table": omop_table, **more}


def _day_end(time: datetime) -> datetime:
    return time.replace(hour=23, minute=59)


def _concept_rows() -> Iterator[list[object]]:
    for number, (code, name) in enumerate(_concepts(EHRSHOT), 1):
        vocabulary, _, concept_code = code.partition("/")
        if name == concept_code:
            yield [11_000_000_000 + number, name, vocabulary, None, concept_code]
        elif name:
            yield [number, name, vocabulary, "S", concept_code]


def _concepts(node: object) -> Iterator[list[str]]:
    """Every [code, description] pair, however deep it lies."""
    if isinstance(node, list) and isinstance(node[0], str):
        yield node
    elif isinstance(node, list | dict):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _concepts(child)
