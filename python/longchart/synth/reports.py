"""Radiology, ECG and echo reports: the only notes from outside the ICU."""

from collections.abc import Iterator
from datetime import datetime

from longchart.synth.knowledge import DAY, HOUR, MINUTE, NOTES, Row, every, whole_minute
from longchart.synth.prose import Moment, note_row
from longchart.synth.stays import Stay

RADIOLOGY = NOTES["radiology"]


def reports(stay: Stay) -> Iterator[Row]:
    rng = stay.random("reports")
    for problem in stay.diagnoses:
        time = whole_minute(max(problem.onset, stay.admitted)) + rng.randint(20, 200) * MINUTE
        if "imaging" in problem.facts:
            yield _radiology(stay, time, problem.facts["imaging"], "assess for acute process")
        if "ecg" in problem.facts:
            yield _ecg(stay, time, problem.facts["ecg"])
        if "echo" in problem.facts:
            moment = Moment(stay, time + 16 * HOUR)
            text = moment.note(NOTES["echo"], "echo", finding=moment.say(problem.facts["echo"]))
            yield note_row("Echo", "Report", moment.time, text)

    study, finding = stay.problems[0].facts.get("imaging", RADIOLOGY["routine"])
    if "imaging" in stay.problems[0].facts:
        finding = RADIOLOGY["worse" if stay.died else "improved"].format(finding=finding)
    if rng.random() < 0.8:
        yield _radiology(stay, stay.discharged - rng.randint(4 * 60, 26 * 60) * MINUTE, [study, finding])
    if not stay.died:
        yield _ecg(stay, stay.discharged - rng.randint(0, 1) * DAY, NOTES["ecg"]["routine"])
    for time in every(DAY, stay.admitted + 9 * HOUR, stay.discharged):
        if rng.random() < stay.profile["films_a_day"]:
            yield _radiology(stay, time, RADIOLOGY["routine"])
        if rng.random() < stay.profile["films_a_day"] / 3:
            yield _ecg(stay, time, NOTES["ecg"]["routine"])
    if not stay.died and rng.random() < 0.3:  # at a clinic, so of no admission
        yield _radiology(stay, stay.discharged + 9 * DAY, RADIOLOGY["routine"]) | {"hadm_id": None}


def _radiology(stay: Stay, time: datetime, imaging: list[str], reason: str = "interval change") -> Row:
    study, finding = imaging
    moment = Moment(stay, time, study=study, reason=reason)
    text = moment.note(
        RADIOLOGY["layout"], "radiology", finding=moment.say(finding), admitting=moment["complaint"].upper()
    )
    return note_row("Radiology", study, time, text) | {"charttime": time}


def _ecg(stay: Stay, time: datetime, finding: str) -> Row:
    moment = Moment(stay, time)
    return note_row("ECG", "Report", time, moment.say(NOTES["ecg"]["layout"], finding=moment.say(finding)))
