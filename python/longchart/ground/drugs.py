"""Finds drugs by generic name, brand or shorthand."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from longchart.ground.text import Name, as_name, data_lines, find_names, tokens

Ingredients = frozenset[str]

# Stems of international non-proprietary names, which catch the generic names that the list lacks.
_STEM = re.compile(
    r"cef[a-z]{4,}|[a-z]{2,}(?:afil|apine|azepam|azolam|azosin|caine|cillin|conazole|coxib|curium|curonium|cycline"
    r"|dipine|dronate|floxacin|fungin|gliflozin|gliptin|glitazone|glutide|[iu]mab|lukast|micin|mycin|olimus|olol"
    r"|oxetine|parin|penem|platin|prazole|pril|profen|rubicin|sartan|semide|setron|statin|taxel|terol|thiazide|tidine"
    r"|tinib|triptan|triptyline|vir|vudine|xaban)"
)
_NOT_GIVEN = re.compile(r"[- ](?:dependent|induced|resistan|sensitiv|susceptib|associated|level|trough)", re.IGNORECASE)
_NOT_A_DRUG = re.compile(
    r"water|intake|feed|flush|fiber|saline|nacl|sodium chloride|dextrose|ringer|solution|carrier|piggyback|meds"
    r"|residual|crystalloid|colloid|lipids|impact|promote|replete|boost|ensure|platelet|plasma|cell|rbc|replacement"
    r"|albumin|^(?:calcium|citrate|magnesium|phosph\w+|potassium|sodium|other|vitamin)$"
)


@dataclass(frozen=True)
class Drug:
    start: int
    end: int
    ingredients: Ingredients


@cache
def _listed() -> dict[Name, Ingredients]:
    names = defaultdict(set)
    for line in data_lines("drugs.txt"):
        for name in line.split("; "):
            names[as_name(name)].add(line.split("; ")[0])
    return {name: frozenset(ingredients) for name, ingredients in names.items()}


def find_drugs(text: str, unlisted: Mapping[Name, Ingredients] | None = None) -> list[Drug]:
    """Neighbouring names of one drug, as in "furosemide (Lasix)", are one mention."""
    found = tokens(text)
    stems: dict[Name, Ingredients] = {
        (word,): frozenset([word]) for token in found if _STEM.fullmatch(word := token[0].lower())
    }
    drugs: list[Drug] = []
    for first, end, ingredients in find_names(found, {**(unlisted or {}), **stems, **_listed()}):
        start = found[first].start()
        if drugs and drugs[-1].ingredients == ingredients and text[drugs[-1].end : start].strip() in ("", *"(/-"):
            start = drugs.pop().start
        drugs.append(Drug(start, found[end - 1].end(), ingredients))
    return [drug for drug in drugs if not _NOT_GIVEN.match(text, drug.end)]


@cache
def read_label(label: str) -> tuple[Ingredients, Name]:
    """A label's ingredients, and the name to look for if it is of an unlisted drug. Fluids and feeds have neither."""
    if drugs := find_drugs(label):
        return frozenset().union(*(drug.ingredients for drug in drugs)), ()
    name = re.split(r"[(\d]| (?:hcl|sodium|sulfate|acetate|iv|oral)\b", label.lower().removeprefix("*nf*"))[0].strip()
    if len(name) < 5 or _NOT_A_DRUG.search(name):
        return frozenset(), ()
    return frozenset([name]), as_name(name)
