"""LABEVENTS and CHARTEVENTS."""

from collections.abc import Iterator
from datetime import datetime
from random import Random

from longchart.synth.knowledge import DAY, FLOWSHEET, HOUR, ITEMS, LABS, MINUTE, VITALS, Row, every, single_precision
from longchart.synth.stays import Stay


def labs(stay: Stay) -> Iterator[Row]:
    rng = stay.random("labs")
    for time, name, value in _results(stay):
        flag = "abnormal" if _abnormal(LABS[name], value) else "delta" if rng.random() < 0.004 else None
        yield _lab(name, time, value) | {"flag": flag}
    yield _lab("potassium", rng.choice(stay.draws) + 7 * MINUTE, None)  # a spoiled sample
    clinic = stay.admitted - rng.randint(3, 9) * DAY
    late = {} if stay.died else {stay.discharged + 40 * MINUTE: stay.hadm_id}
    for time, hadm_id in ({clinic: None} | late).items():
        for name in ("hematocrit", "hemoglobin"):
            yield _lab(name, time, stay.reading(name, time)) | {"hadm_id": hadm_id, "flag": "abnormal"}


def chart(stay: Stay) -> Iterator[Row]:
    rng = stay.random("chart")
    copied = [time for time in stay.draws if stay.icu_at(time) and rng.random() < stay.profile["copied_draws"]]
    for time, name, value in _results(stay):
        if time in copied:
            for item in LABS[name].get(stay.system, []):
                row = _charted(stay, rng, time, item, _stored(stay, LABS[name], value), LABS[name].get("unit"))
                yield row | _warning(stay, _abnormal(LABS[name], value))
    flowsheet = FLOWSHEET[stay.system][: stay.profile["flowsheet_items"][stay.system]]
    for icu in stay.icu:
        alarm, unit = ITEMS["alarm"][stay.system]
        yield _charted(stay, rng, icu.start, alarm, "120", unit)
        observed: dict[int, str] = {}
        for time in every(stay.profile["chart_hours"] * HOUR, icu.start.replace(minute=0) + HOUR, icu.end):
            yield from _vital_signs(stay, rng, time)
            for item, unit, values in flowsheet:
                if item not in observed or rng.random() < 0.25:
                    observed[item] = rng.choice(values)
                yield _charted(stay, rng, time, item, observed[item] if rng.random() > 0.004 else None, unit)
        # Bedside systems also hold rows from after the stay.
        yield _charted(stay, rng, stay.discharged + 2 * DAY, alarm, "120", "bpm") | {"icustay_id": icu.icustay_id}


def _results(stay: Stay) -> Iterator[tuple[datetime, str, str]]:
    """The routine panel, and the tests for whatever is being treated or suspected."""
    for time in stay.draws:
        followed = [problem for problem in stay.problems if problem.onset <= time < problem.end]
        for name, lab in LABS.items():
            screened = time == stay.draws[0] and lab.get("screening")
            if lab.get("routine") or screened or any(name in problem.facts["effects"] for problem in followed):
                yield time, name, stay.reading(name, time)


def _vital_signs(stay: Stay, rng: Random, time: datetime) -> Iterator[Row]:
    for name, vital in VITALS.items():
        item, unit = vital[stay.system]
        value = stay.reading(name, time)
        # The warning flag misses most extreme values, and marks some ordinary ones.
        warning = _warning(stay, rng.random() < (0.15 if _abnormal(vital, value) else stay.profile["warning_share"]))
        row = _charted(stay, rng, time, item, _stored(stay, vital, value), unit) | warning
        yield row
        chance = rng.random()
        if chance < 0.04:  # charted again, unchanged
            yield row | {"charttime": time + rng.choice([15, 60, 61]) * MINUTE}
        elif chance < 0.05 and stay.system == "metavision":  # a slip of the finger, struck out
            yield _charted(stay, rng, time, item, f"{float(value) * 10:.0f}", unit) | {"warning": 1, "error": 1}


def _charted(stay: Stay, rng: Random, time: datetime, item: int, value: str | None, unit: str | None) -> Row:
    row = {
        "icustay_id": stay.icu_at(time),
        "itemid": item,
        "charttime": time,
        "storetime": time + rng.randint(-8, 55) * MINUTE,
        "cgid": 14_000 + time.day,
        "value": value,
        "valuenum": _number(value),
        "valueuom": unit,
    }
    if stay.system == "carevue":
        return row | {"stopped": "NotStopd" if value else "D/C'd"}
    return row | {"warning": int(rng.random() < stay.profile["warning_share"]), "error": 0}


def _warning(stay: Stay, raised: bool) -> Row:
    """CareVue has no warnings: the column is NULL on all of its rows."""
    return {"warning": int(raised)} if stay.system == "metavision" else {}


def _stored(stay: Stay, measure: Row, value: str) -> str:
    noisy = stay.system == "carevue" and measure.get("single")
    return f"{single_precision(float(value)):.17g}" if noisy else value


def _lab(name: str, time: datetime, value: str | None) -> Row:
    lab = LABS[name]
    return {
        "itemid": lab["item"],
        "charttime": time,
        "value": value,
        "valuenum": _number(value),
        "valueuom": lab.get("unit"),
    }


def _number(value: str | None) -> float | None:
    return float(value) if value and value.replace(".", "", 1).isdigit() else None


def _abnormal(measure: Row, value: str) -> bool:
    low, high = measure["normal"]
    return (number := _number(value)) is not None and not low <= number <= high
