"""What physicians and nurses write in the ICU."""

import textwrap
from collections.abc import Iterator
from datetime import datetime
from random import Random

from longchart.synth.knowledge import DAY, DRUGS, HOUR, MINUTE, NOTES, Row, every, midnight
from longchart.synth.prose import Moment, note_row, wrap
from longchart.synth.stays import Stay
from longchart.synth.treatments import courses

PHRASES = NOTES["physician"]
INDENT = "   "


def physician_notes(stay: Stay) -> Iterator[Row]:
    """Each row also holds its Assessment and Plan, under the key `plan`."""
    if not stay.kind.get("physician"):
        return
    rng = stay.random("physician")
    surgical = stay.problems[0].facts.get("surgical")
    layout, description = (
        ("intensivist", "Intensivist Note") if surgical else ("progress", "Physician Resident Progress Note")
    )
    yield from _saves(stay, rng, stay.icu[0].start + 40 * MINUTE, "admission", "Physician Resident Admission Note")
    for icu in stay.icu:
        for morning in every(DAY, midnight(icu.start) + DAY + 6 * HOUR, icu.end - 2 * HOUR):
            time = morning + rng.randint(0, 110) * MINUTE
            yield from _saves(stay, rng, time, layout, description)
            if not surgical and rng.random() < stay.profile["attending_share"]:
                yield from _saves(stay, rng, time + 3 * HOUR, layout, "Physician Attending Progress Note")


def _saves(stay: Stay, rng: Random, time: datetime, layout: str, description: str) -> Iterator[Row]:
    """One note, often saved several times. Drafts lack the last problems; the final version may be stored next day."""
    moment = Moment(stay, time)
    entries = _plan_entries(moment)
    heading = "Assessment and Plan" if layout == "intensivist" else moment.say(PHRASES["heading"], rng)
    begun = [moment.name(problem) for problem in stay.diagnoses[1:] if time - DAY < problem.onset <= time]
    running = [DRUGS[drug] for drug, start, end in courses(stay) if start <= time < end]
    parts = {
        "events": "\n".join(f"- {name}" for name in begun) or moment.say(PHRASES["quiet_night"], rng),
        "infusions": ", ".join(drug["order"][0] for drug in running if "drip" in drug.get("given", {})) or "None",
    }
    stored = time
    for drafts_left in reversed(range(rng.choice(stay.profile["saves"]))):
        plan = wrap("\n".join(entries[: max(2, len(entries) - drafts_left)]))
        text = moment.note(PHRASES[layout], "physician", plan=f"{heading}\n{plan}", **parts)
        stored += rng.randint(10, 150) * MINUTE
        if not drafts_left and rng.random() < 0.2:
            text += PHRASES["protected"]
            stored += rng.choice([2, 2, 26]) * HOUR
        row = note_row("Physician ", description, time, _indent(text))
        yield row | {"charttime": time, "storetime": stored, "cgid": 17_000 + time.day, "plan": _indent(plan)}


def _plan_entries(moment: Moment) -> list[str]:
    """A summary line, then each problem as it stands. A closed problem is carried forward for one more day."""
    entries = [moment.say(PHRASES["opening"])]
    for problem in moment.stay.problems:
        if problem.onset <= moment.stay.last_draw(moment.time) and moment.time < problem.end + DAY:
            phase = problem.phase(moment.time)
            text = moment.say(problem.facts.get(phase) or PHRASES[phase], test=problem.facts.get("test", ""))
            entries.append(f"# {moment.name(problem)}: " + text.replace("|", "\n- "))
    return entries


def _indent(text: str) -> str:
    return textwrap.indent(text, INDENT).removeprefix(INDENT)


def nursing_notes(stay: Stay) -> Iterator[Row]:
    rng = stay.random("nursing")
    category, description = (
        ("Nursing/other", "Report") if stay.system == "carevue" else ("Nursing", "Nursing Progress Note")
    )
    for icu in stay.icu:
        shifts = list(every(stay.profile["nursing_hours"] * HOUR, icu.start + 5 * HOUR, icu.end - HOUR))
        for time in [*shifts, icu.end - 50 * MINUTE]:
            moment = Moment(stay, time)
            text = moment.note(NOTES["nursing"][stay.system], "nursing", pasted=wrap(moment["pasted"]))
            row = note_row(category, description, time, text)
            row |= {"charttime": time, "storetime": time + rng.randint(5, 70) * MINUTE, "cgid": 14_000 + time.day}
            yield row
            if rng.random() < 0.05:
                yield row | {"iserror": "1", "text": NOTES["nursing"]["mistaken"]}
