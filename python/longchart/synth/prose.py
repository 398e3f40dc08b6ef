"""Fills the templates of data/notes.yml and data/conditions.yml with what was true at one moment of a stay."""

import re
import textwrap
from datetime import datetime
from random import Random

from longchart.synth.knowledge import DAY, LABS, MEASURES, NOTES, Row, midnight
from longchart.synth.stays import Problem, Stay

CHOICE = re.compile(r"<([^<>]*\|[^<>]*)>")


class Moment:
    """The fields that a template may name. Choices stay the same all through a stay, as copied text does."""

    def __init__(self, stay: Stay, time: datetime, **parts: str) -> None:
        self.stay, self.time = stay, time
        self.principal = principal = stay.problems[0]
        male, active = stay.sex == "M", principal.phase(time) == "active"
        self.fields = parts | {
            "age_text": "[**Age over 90 **]" if stay.age > 89 else str(stay.age),
            "sex": stay.sex,
            "he": "he" if male else "she",
            "He": "He" if male else "She",
            "man": "man" if male else "woman",
            "title": "Mr." if male else "Ms.",
            "born": _date(stay.born),
            "admitted": _date(stay.admitted),
            "discharged": _date(stay.discharged),
            "today": _date(time),
            "clock": f"{time:%H:%M}",
            "day": str((midnight(time) - midnight(stay.admitted)) // DAY + 1),
            "service": "SURGERY" if principal.facts.get("surgical") else "MEDICINE",
            "trend": "getting worse" if principal.fatal else "still acutely ill" if active else "improving",
        }
        self.templates = {
            "patient": NOTES["patient"],
            "presentation": NOTES["summary"]["presentation"],
            "pasted": NOTES["nursing"]["pasted"],
            "past": "\n".join(entry["name"] for entry in stay.chronic),
            "exam": principal.facts["exam"] if active else NOTES["well_exam"],
            **{key: principal.facts[key] for key in ("complaint", "history", "advice")},
        }

    def __getitem__(self, field: str) -> str:
        if field in self.fields:
            return self.fields[field]
        if field in self.templates:
            return self.say(self.templates[field])
        if field == "principal":
            return _within_sentence(self.name(self.principal))
        if field == "symptoms":
            return _within_sentence(self["complaint"])
        if field == "background":
            return " and ".join(_within_sentence(self.say(entry["name"])) for entry in self.stay.chronic[:2])
        return self._measure(field)

    def _measure(self, field: str) -> str:
        """A measure's latest value, or with the suffix _first or _worst that of the whole stay."""
        name = field.removesuffix("_first").removesuffix("_worst")
        if field.endswith("_first"):
            return self.stay.reading(name, self.stay.draws[0])
        if field.endswith("_worst"):
            values = [self.stay.reading(name, time) for time in self.stay.draws]
            return max(values, key=lambda value: abs(float(value.lstrip("<")) - MEASURES[name]["usual"]))
        return self.stay.reading(name, self.stay.last_draw(self.time) if name in LABS else self.time)

    def say(self, template: str, rng: Random | None = None, **parts: str) -> str:
        rng = rng or self.stay.random(template)
        self.fields |= parts
        return CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), template).format_map(self)

    def name(self, problem: Problem) -> str:
        return self.say(problem.facts["name"])

    def note(self, layout: str, kind: str, **parts: str) -> str:
        """A whole note, as long as the profile wants notes of this kind."""
        self.fields |= parts
        text, more = self.say(layout, more=""), ""
        rng = self.stay.random("padding", kind, self.time)
        while len(text) + len(more) < self.stay.profile["characters"].get(kind, 0) - 100:
            more += "\n" + wrap(" ".join(self.say(each, rng) for each in rng.sample(NOTES["padding"], 3)))
        return self.say(layout, more=more) if more else text


def wrap(text: str) -> str:
    """Breaks lines as the hospital's systems do, but never inside a placeholder."""
    glued = re.sub(r"\[\*\*.*?\*\*\]", lambda placeholder: placeholder[0].replace(" ", "\0"), text)
    lines = [textwrap.fill(line, 72, break_on_hyphens=False, break_long_words=False) for line in glued.split("\n")]
    return "\n".join(lines).replace("\0", " ")


def note_row(category: str, description: str, time: datetime, text: str) -> Row:
    """A row with only a date. Notes that have a chart time or a store time add them."""
    return {"chartdate": time.date(), "category": category, "description": description, "text": text}


def _date(time: datetime) -> str:
    return f"[**{time.year}-{time.month}-{time.day}**]"


def _within_sentence(name: str) -> str:
    return name if name[1].isupper() else name[0].lower() + name[1:]
