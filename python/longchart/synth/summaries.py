"""Discharge summaries, templated and dictated, with their interim reports and addenda."""

import re
from collections.abc import Iterator
from random import Random

from longchart.synth.knowledge import DAY, DRUGS, NOTES, Row
from longchart.synth.prose import Moment, note_row, wrap
from longchart.synth.stays import Stay

PHRASES = NOTES["summary"]
QUIRKS = {
    "addendum": 0.08,
    "interim": 0.05,
    "damaged": 0.04,
    "false_heading": 0.05,
    "no_instructions": 0.08,
    "no_summary": 0.08,
}


def summaries(stay: Stay) -> Iterator[Row]:
    """The full report's row also holds its three sections, under the key `sections`."""
    rng = stay.random("summary")
    style = stay.kind.get("summary", "dictated" if stay.system == "carevue" and rng.random() < 0.55 else "templated")
    quirks = stay.kind.get("quirks", [quirk for quirk, share in QUIRKS.items() if rng.random() < share])
    if "no_summary" in quirks:
        return
    moment = Moment(stay, stay.discharged)
    sections = {"diagnosis": _diagnosis(moment, rng, style), "hospital_course": _course(moment, rng, style)}
    if not stay.died and "no_instructions" not in quirks:
        sections["instructions"] = wrap(moment.say(PHRASES["instructions"]))

    form = NOTES[style]
    headings = form["headings"] | (form["damaged"] if "damaged" in quirks else {})
    bodies = sections | ({} if stay.died else {"followup": wrap(moment.say(PHRASES["followup"]))})
    parts = {
        key: moment.say(heading) + form["after_heading"] + bodies[key] if key in bodies else ""
        for key, heading in headings.items()
    }
    usual = [entry["home"] for entry in stay.chronic]
    text = moment.note(
        form["layout"],
        "summary",
        **parts,
        exam=Moment(stay, stay.admitted)["exam"],
        reports=_pasted_reports(moment, "false_heading" in quirks),
        usual_drugs=_drug_list(usual),
        home_drugs="None" if stay.died else _drug_list(usual + stay.home_drugs),
        disposition="Expired" if stay.died else "Home" if stay.age < 80 else "Extended Care",
        condition="Expired" if stay.died else moment.say(PHRASES["condition"]),
    )
    if "interim" in quirks:
        yield note_row("Discharge summary", "Report", stay.discharged - DAY, moment.say(PHRASES["interim"]))
    yield note_row("Discharge summary", "Report", stay.discharged, re.sub(r"\n{3,}", "\n\n", text)) | {
        "sections": sections
    }
    if "addendum" in quirks and not stay.died:
        yield note_row("Discharge summary", "Addendum", stay.discharged, moment.say(PHRASES["addendum"]))


def _diagnosis(moment: Moment, rng: Random, style: str) -> str:
    acute = [moment.name(problem) for problem in moment.stay.diagnoses]
    chronic = moment["past"].split("\n")
    if style == "dictated":
        return "\n".join(f"{number}. {name}." for number, name in enumerate(acute + chronic, 1))
    if rng.random() < 0.3:
        return "\n".join(acute + chronic)
    primary, secondary = rng.choice(PHRASES["diagnosis_headings"]).split("|")
    return "\n".join([primary, *acute, "", secondary, *chronic])


def _course(moment: Moment, rng: Random, style: str) -> str:
    stay = moment.stay
    paragraphs = [moment["presentation"]]
    subheadings = style == "templated" and bool(stay.icu) and rng.random() < 0.4
    if subheadings:
        paragraphs.append(moment.say(PHRASES["course_heading"]))
    for number, problem in enumerate(stay.problems, 1):
        story = [problem.facts["course"]] if problem.real else [PHRASES["ruled_out"]]
        if problem.real and not problem.fatal:
            story.append(PHRASES[problem.phase(stay.discharged)])
        bullet = f"{number}." if style == "dictated" else "#"
        paragraphs.append(f"{bullet} {moment.name(problem)}: {moment.say(' '.join(story))}")
    if stay.died:
        paragraphs.append(moment.say(PHRASES["death"]))
    elif subheadings:
        paragraphs += [moment.say(PHRASES["chronic"]), PHRASES["transitional"]]
    return wrap("\n\n".join(paragraphs))


def _pasted_reports(moment: Moment, catheterized: bool) -> str:
    """Pasted reports bring headings that are not the summary's own."""
    facts, reports = moment.principal.facts, []
    if "imaging" in facts:
        study, finding = facts["imaging"]
        reports.append(f"{study}\nIMPRESSION: {finding}")
    if "catheterization" in facts or catheterized:
        finding = facts.get("catheterization", PHRASES["clean_catheterization"])
        reports.append(moment.say(PHRASES["catheterization"], finding=finding))
    return "\n".join(reports)


def _drug_list(drugs: list[str]) -> str:
    orders = [DRUGS[drug]["order"] for drug in dict.fromkeys(drugs)]
    return "\n".join(f"{number}. {' '.join(map(str, order))}" for number, order in enumerate(orders, 1))
