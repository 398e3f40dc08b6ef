"""PRESCRIPTIONS and the two input tables."""

from collections.abc import Iterator
from datetime import datetime
from random import Random

from longchart.synth.knowledge import DAY, DRUGS, HOUR, ITEMS, MINUTE, Row, every, midnight, single_precision
from longchart.synth.stays import Stay


def courses(stay: Stay) -> Iterator[tuple[str, datetime, datetime]]:
    """Each illness's drugs with their start and end. Drips stop once the patient improves."""
    for problem in stay.diagnoses:
        start = max(problem.onset, stay.admitted).replace(minute=0, second=0, microsecond=0) + HOUR
        for drug in problem.facts.get("drugs", []):
            phases = ("active",) if "drip" in DRUGS[drug].get("given", {}) else ("active", "improving")
            stopped = (time for time in every(HOUR, start, stay.discharged) if problem.phase(time) not in phases)
            yield drug, start, next(stopped, stay.discharged)


def prescriptions(stay: Stay) -> Iterator[Row]:
    rng = stay.random("prescriptions")
    orders = list(courses(stay))
    orders += [(drug, stay.admitted, stay.discharged) for drug in ("prophylaxis", *(c["home"] for c in stay.chronic))]
    orders += [(drug, stay.discharged - rng.randint(0, 1) * DAY, stay.discharged) for drug in stay.home_drugs]
    for day in every(DAY, midnight(stay.admitted), stay.discharged):
        for drug in rng.choices(ITEMS["ward_drugs"], k=stay.profile["ward_orders"]):
            orders.append(
                (drug, day, day + rng.choices([-1, 0, 1], [1, 10, 10])[0] * DAY)
            )  # some end before they start
    for drug, start, end in orders:
        if "order" not in DRUGS[drug]:
            continue
        name, dose, unit, route = DRUGS[drug]["order"]
        row = {"icustay_id": stay.icu_at(start), "startdate": midnight(start), "enddate": midnight(end), "route": route}
        main = row | {"drug_type": "MAIN", "drug": name, "dose_val_rx": str(dose), "dose_unit_rx": unit}
        yield main | {"drug_name_poe": name, "drug_name_generic": name, "ndc": "0"}
        if base := DRUGS[drug].get("base"):
            yield row | {"drug_type": "BASE", "drug": base, "dose_val_rx": "250", "dose_unit_rx": "ml"}
        if rng.random() < 0.01:
            yield main | {"startdate": None}


def inputs(stay: Stay) -> Iterator[Row]:
    """Rows for the input table of the stay's bedside system. Only the ICU charts what is given."""
    rng = stay.random("inputs")
    fluids = [(drug, stay.admitted, stay.discharged) for drug in stay.profile["icu_fluids"]]
    rows = _carevue if stay.system == "carevue" else _metavision
    for icu in stay.icu:
        for order, (drug, start, end) in enumerate([*fluids, *courses(stay)]):
            given = DRUGS[drug].get("given", {})
            if stay.system not in given:
                continue
            step = given.get("every", stay.profile["infusion_hours"][stay.system]) * HOUR
            first, last = max(start, icu.start) + rng.randint(1, 40) * MINUTE, min(end, icu.end)
            ids = {
                "icustay_id": icu.icustay_id,
                "itemid": given[stay.system],
                "orderid": order + 1,
                "linkorderid": order + 1,
            }
            for time in every(step, first, last):
                for row in rows(rng, given, time, min(time + step, last)):
                    yield ids | {"storetime": time + rng.randint(1, 40) * MINUTE, "cgid": 14_000 + time.day} | row


def _carevue(rng: Random, given: Row, start: datetime, end: datetime) -> Iterator[Row]:
    """An amount is charted when it has run in, a rate when it is set; zero is a pause."""
    unit = given["unit"].replace("units", "U")
    if "bolus" in given:
        yield {"charttime": start, "amount": given["bolus"], "amountuom": unit}
        return
    rate = given["drip"] * rng.choice([0.8, 1, 1, 1.2])
    if unit != "ml":
        yield {"charttime": start, "rate": single_precision(rate), "rateuom": f"{unit}hr"}
    amount = rng.choices([single_precision(rate * ((end - start) / HOUR)), 0, None], [20, 1, 1])[0]
    yield {"charttime": end, "amount": amount, "amountuom": unit, "originalroute": "Intravenous"}


def _metavision(rng: Random, given: Row, start: datetime, end: datetime) -> Iterator[Row]:
    """An amount covers the whole interval, and a bolus lasts one minute. A rewritten row was never given."""
    row = {"starttime": start, "amountuom": given["unit"], "cancelreason": 0, "statusdescription": "FinishedRunning"}
    if "bolus" in given:
        row |= {"endtime": start + MINUTE, "amount": given["bolus"], "ordercategorydescription": "Drug Push"}
    else:
        rate = single_precision(given["drip"] * rng.choice([0.8, 1, 1, 1.2]))
        row |= {"endtime": end, "amount": rate * ((end - start) / HOUR), "ordercategorydescription": "Continuous IV"}
        row |= {"rate": rate, "rateuom": f"{given['unit'].replace('ml', 'mL')}/hour"}
    yield row
    if rng.random() < 0.28:
        rewritten = row | {"statusdescription": "Rewritten", "cancelreason": rng.choice([0, 1, 2])}
        backwards = {"amount": -row["amount"], "endtime": start - HOUR}
        yield rewritten | (backwards if rng.random() < 0.2 else {"amount": 2 * row["amount"]})
