"""Reads measurement values from prose: each number goes to the name that its sentence is about."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from longchart.ground.drugs import Drug
from longchart.ground.links import AIM, BREAKS, PAST, PAST_AFTER, is_link, keeps_subject
from longchart.ground.measures import FLUIDS, Measure, measure_named, ward_names
from longchart.ground.quantities import Number, Quantity, blank_out_non_results, find_quantities
from longchart.ground.text import Name, as_name, find_names, sentences, tokens

_LIST_JOINT = re.compile(r"\s*(?:/|&|,|,? ?and)\s*")
_PANELS = {
    r"h ?[/&] ?h": ("hemoglobin", "hematocrit"),
    r"[av]bg|blood gas": ("ph", "pco2", "po2", "bicarbonate"),
}
_ON_OXYGEN = re.compile(r" (?:on )?(?:room air|ra\b|\d+ ?l)", re.IGNORECASE)
# "1.4 for creatinine", "1.4 was her last creatinine".
_NAME_FOLLOWS = re.compile(r" for | (?:is|was) (?:the|his|her|your|their) (?:\w+ ){0,2}")
_MAX_GAP = 16


@dataclass(frozen=True)
class Reading:
    """`past` is true of a value that the text itself puts behind it: a baseline, a peak, "down from 2.1"."""

    key: str
    number: Number
    past: bool
    name_start: int


@dataclass(frozen=True)
class _Subject:
    start: int
    end: int
    measure: Measure
    is_drug: bool


def find_values(text: str, drugs: list[Drug], labels: Mapping[Name, Measure] | None = None) -> list[Reading]:
    """`labels` are names beyond the listed ones, from the record."""
    return list(_Reader(blank_out_non_results(text), drugs, {**(labels or {}), **ward_names()}).read())


class _Reader:
    def __init__(self, text: str, drugs: list[Drug], names: Mapping[Name, Measure]) -> None:
        self.text, self.drugs = text, drugs
        self.starts = [start for start, _ in sentences(text)]
        found = tokens(text)
        spans = [(found[first].start(), found[end - 1].end(), name) for first, end, name in find_names(found, names)]
        in_name = {position for start, end, _ in spans for position in range(start, end)}
        self.quantities = [quantity for quantity in find_quantities(text) if quantity.start not in in_name]
        in_unit = {position for quantity in self.quantities for position in range(quantity.start, quantity.end)}
        in_drug = {position: drug for drug in drugs for position in range(drug.start, drug.end)}
        self.subjects: list[_Subject] = []
        for start, end, measure in spans:
            drug = in_drug.get(start)
            if start not in in_unit and not (drug and drug.end - drug.start > end - start):
                self._add(_Subject(start, end, self._in_fluid(start, measure), bool(drug and drug.end >= end)))

    def _add(self, subject: _Subject) -> None:
        """Two names of one thing, as in "blood urea nitrogen (BUN)", are one subject."""
        last = self.subjects[-1] if self.subjects else None
        if last and last.measure.key == subject.measure.key and self.text[last.end : subject.start] in (" ", " ("):
            subject = replace(subject, start=self.subjects.pop().start)
        self.subjects.append(subject)

    def _lead_in(self, position: int) -> str:
        """The sentence up to a position, or its last stretch if it is long."""
        return self.text[max(position - 200, self.starts[bisect_right(self.starts, position) - 1]) : position]

    def _in_fluid(self, start: int, measure: Measure) -> Measure:
        before = self._lead_in(start).lower()
        named = re.search(r"(\w+)(?: fluid)? $", before)
        panel = re.search(
            r"\b(ua|urinalysis|csf|urine(?= lytes| studies)|\w+(?= fluid (?:show|anal|with)))\b[^;]*$", before
        )
        fluid = next((FLUIDS[found[1]] for found in (named, panel) if found and found[1] in FLUIDS), None)
        return measure.within(fluid) if fluid and not before.endswith(("serum ", "blood ")) else measure

    def read(self) -> Iterator[Reading]:
        ends = [subject.end for subject in self.subjects]
        last_end, last_index, taken = 0, -1, 0
        for quantity in self.quantities:
            index = bisect_right(ends, quantity.start) - 1
            if index != last_index:
                last_index, taken = index, 0
            lead_in = self._lead_in(quantity.start)
            for name_start, measures in self._candidates(quantity, index, last_end, taken):
                if pairs := _assign(quantity, measures):
                    if AIM.search(lead_in):
                        break
                    is_range = len({key for key, _ in pairs}) < len(pairs)
                    past = is_range or bool(PAST.search(lead_in) or PAST_AFTER.match(self.text, quantity.end))
                    yield from (Reading(key, number, past, name_start) for key, number in pairs)
                    last_end, taken = quantity.end, taken + 1
                    break

    def _candidates(
        self, quantity: Quantity, index: int, last_end: int, taken: int
    ) -> Iterator[tuple[int, list[Measure]]]:
        """What the quantity may be of, likeliest first: one measure, or one for each slashed number."""
        lead_in = self._lead_in(quantity.start)
        after = next((s for s in self.subjects[index + 1 : index + 2] if not (s.measure.implied or s.is_drug)), None)
        joint = self.text[quantity.end : after.start] if after else ""
        if after and _NAME_FOLLOWS.fullmatch(joint):
            yield after.start, [after.measure]
        if quantity.slashed:
            for pattern, keys in _PANELS.items():
                if re.search(rf"\b(?:{pattern})\b\D{{0,30}}$", lead_in, re.IGNORECASE):
                    yield quantity.start, [measure_named(key) for key in keys[: len(quantity.numbers)]]
        if index >= 0 and self._reaches(subject := self.subjects[index], max(subject.end, last_end), quantity):
            listed = self._list_ending_at(index)
            if quantity.slashed and len(listed) >= len(quantity.numbers):
                yield subject.start, [item.measure for item in listed[-len(quantity.numbers) :]]
            elif len(listed) > 1 and taken < len(listed) <= taken + self._run_length(quantity):
                yield listed[taken].start, [listed[taken].measure]
            yield subject.start, [subject.measure]
            # "Creatinine, checked because of his fever, was 1.4."
            earlier = self.subjects[index - 1]
            if index and subject.measure.implied and self._reaches(earlier, max(earlier.end, last_end), quantity):
                yield earlier.start, [earlier.measure]
        if after and joint == " " and (quantity.is_result or quantity.unit == "%" or re.search(r"\ban? $", lead_in)):
            yield after.start, [after.measure]
        if quantity.unit == "%" and _ON_OXYGEN.match(self.text, quantity.end):
            yield quantity.start, [measure_named("spo2")]

    def _list_ending_at(self, index: int) -> list[_Subject]:
        """The names of "BUN/Cr" or "sodium, potassium and chloride"."""
        first = index
        while first and _LIST_JOINT.fullmatch(self.text, self.subjects[first - 1].end, self.subjects[first].start):
            first -= 1
        return [subject for subject in self.subjects[first : index + 1] if not subject.measure.implied]

    def _run_length(self, quantity: Quantity) -> int:
        """How many quantities are listed from this one on: two in "26 and 1.4"."""
        first = last = bisect_right(self.quantities, quantity.start, key=lambda other: other.start)
        while last < len(self.quantities) and _LIST_JOINT.fullmatch(
            self.text, self.quantities[last - 1].end, self.quantities[last].start
        ):
            last += 1
        return last - first + 1

    def _reaches(self, subject: _Subject, start: int, quantity: Quantity) -> bool:
        """Whether the words from `start` to the quantity are still about the subject."""
        if quantity.start - start > 10 * _MAX_GAP:
            return False
        gap = [word.lower() for word in as_name(self.text[start : quantity.start])]
        lead_in = self._lead_in(quantity.start)
        if len(gap) > _MAX_GAP or (subject.is_drug and not quantity.is_result):
            return False
        if len(lead_in) < quantity.start - start:  # "... was 2.1. It then fell to 1.3."
            opening = as_name(lead_in.lower())
            return sum(map(str.isalpha, opening)) > 1 and all(map(is_link, opening))
        if start == subject.end:
            if subject.end - subject.start == 1 and subject.measure.key != "potassium":
                return set(gap) <= {":", "=", "-", "of"}
            if subject.measure.implied:
                return bool(gap) and all(map(is_link, gap)) and gap[-1] in ("to", "of", "at", "(")
        for drug in self.drugs:
            if start <= drug.start < quantity.start and BREAKS.isdisjoint(
                as_name(self.text[drug.end : quantity.start])
            ):
                return False
        return keeps_subject(gap, after_name=start == subject.end)


def _assign(quantity: Quantity, measures: list[Measure]) -> list[tuple[str, Number]]:
    """Each number with its measurement, or nothing if the unit or a size is not believable."""
    if measures[0].key == "blood pressure":
        pair = [measure_named("systolic"), measure_named("diastolic")]
        measures = pair if quantity.slashed else pair[:1]
        if len(quantity.numbers) == 4:  # 120/80-130/90 or 90-110/50-60
            measures = (
                pair * 2 if quantity.numbers[0].value > quantity.numbers[1].value else [pair[0]] * 2 + [pair[1]] * 2
            )
    if not quantity.slashed:
        measures = measures * len(quantity.numbers)
    if len(measures) != len(quantity.numbers) or (quantity.unit and quantity.unit not in measures[-1].units):
        return []
    pairs = []
    for measure, number in zip(measures, quantity.numbers, strict=True):
        if measure.low >= 0:
            number = replace(number, value=abs(number.value))
        if measure.key in ("white blood cells", "platelets") and number.value > measure.high:
            number = replace(number, value=number.value / 1000, decimals=1)
        if not measure.low <= number.value <= measure.high:
            return []
        pairs.append((measure.key, number))
    return pairs
