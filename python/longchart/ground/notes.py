"""The values, drugs and problems that one text states."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from longchart.ground.context import stances
from longchart.ground.cues import Stance
from longchart.ground.drugs import Drug, Ingredients, find_drugs
from longchart.ground.measures import Measure
from longchart.ground.text import Name
from longchart.ground.values import Reading, find_values
from longchart.score.concepts import Mention, load_matcher
from longchart.score.vocabulary import Vocabulary

_STOP = r"d/c|dc'?d|discontinu\w+|stop\w*|held|hold\w*|off|complet\w+|finish\w+"
_STOPPED_BEFORE = re.compile(
    rf"\b(?:{_STOP}|s/p|was on|previously|(?:switch|chang|transition)\w+ from)\b"
    r"(?:(?!continu|start|\bto\b|\bon\b)[^.,;\n]){0,30}$",
    re.IGNORECASE,
)
_STOPPED_AFTER = re.compile(rf"(?:(?!\band\b)[^.,;\n]){{0,25}}\b(?:{_STOP})\b(?! (?:for|if)\b)", re.IGNORECASE)
_DENIED_BEFORE = re.compile(
    r"\b(?:(?:no|without|avoid\w*|(?:not|never) (?:on|given|receiv\w+|tak\w+|start\w*(?: on)?)) (?:\w+ or )?"
    r"|allerg\w+(?: to|:)\s*(?:\w+(?: \(\w+\))?(?:,? and |, | or | / ))*)$",
    re.IGNORECASE,
)
_DENIED_AFTER = re.compile(r" (?:allergy|(?:was|is) (?:not|never) (?:given|started|administered|used))", re.IGNORECASE)


@dataclass(frozen=True)
class Statements:
    values: list[Reading]
    drugs: list[Drug]
    problems: list[tuple[Mention, Stance]]


def read(
    vocabulary: Vocabulary,
    text: str,
    measure_names: Mapping[Name, Measure] | None = None,
    drug_names: Mapping[Name, Ingredients] | None = None,
) -> Statements:
    """Leaves out a drug that is denied or an allergy, and one whose blood level is meant."""
    drugs = find_drugs(text, drug_names)
    values = find_values(text, drugs, measure_names)
    measured = {reading.name_start for reading in values}
    drugs = [drug for drug in drugs if drug.start not in measured and not _is_denied(text, drug)]
    problems = load_matcher(vocabulary).find(text)
    spans = [(problem.start, problem.end) for problem in problems]
    return Statements(values, drugs, list(zip(problems, stances(text, spans), strict=True)))


# Notes recur across the inputs of a case and the days of a stay.
read_note = lru_cache(512)(read)


def _is_denied(text: str, drug: Drug) -> bool:
    return bool(
        _DENIED_BEFORE.search(text, max(0, drug.start - 120), drug.start) or _DENIED_AFTER.match(text, drug.end)
    )


def is_stopped(text: str, drug: Drug) -> bool:
    return bool(
        _STOPPED_BEFORE.search(text, max(0, drug.start - 60), drug.start) or _STOPPED_AFTER.match(text, drug.end)
    )


def broader(vocabulary: Vocabulary, text: str, problem: Mention) -> Iterator[str]:
    """The concepts that a name ends in: aspiration pneumonia is pneumonia. Portal hypertension is no hypertension."""
    name = text[problem.start : problem.end]
    for space in re.finditer(r"\s+(?!hypertension|htn|depression)", name, re.IGNORECASE):
        ending = name[space.end() :]
        yield from (
            found.cui for found in load_matcher(vocabulary).find(ending) if found.end - found.start == len(ending)
        )
