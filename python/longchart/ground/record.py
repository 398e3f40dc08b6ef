"""Gathers what an input says, and marks an output against it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache

from longchart.ground import drugs, measures, notes
from longchart.ground.drugs import Drug, Ingredients
from longchart.ground.marks import Fact, Kind, Mark, Status
from longchart.ground.measures import Measure
from longchart.ground.quantities import Number
from longchart.ground.text import NUMBER, Name
from longchart.ground.values import Reading
from longchart.score import Mention
from longchart.score.vocabulary import Vocabulary

LAST_DAY = timedelta(hours=24)

_RESULT = re.compile(rf"\s*[<>]?=?\s*(-?(?:{NUMBER}))\s*")


@dataclass(frozen=True)
class _Result:
    """A value that is not `current` is one that a note quotes or recalls; it can never be the latest."""

    value: float
    fact: Fact
    current: bool = True


def ground(vocabulary: Vocabulary, output: str, facts: Sequence[Fact]) -> list[Mark]:
    """Marks in the order of the text. `facts` are the input's events in time order."""
    record = _read_record(vocabulary, tuple(facts))
    said = notes.read(vocabulary, output, record.measure_names, record.drug_names)
    marks = [
        *map(record.mark_value, said.values),
        *map(record.mark_drug, said.drugs),
        *(record.mark_problem(problem) for problem, stance in said.problems if stance == "affirmed"),
    ]
    apart: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end)):
        if not apart or mark.start >= apart[-1].end:
            apart.append(mark)
    return apart


class _Record:
    def __init__(self, vocabulary: Vocabulary, facts: tuple[Fact, ...]) -> None:
        self.measure_names: dict[Name, Measure] = {}
        self.drug_names: dict[Name, Ingredients] = {}
        self.results: dict[str, list[_Result]] = defaultdict(list)
        self.drugs: dict[str, tuple[Status, Fact]] = {}
        self.problems: dict[str, tuple[Status, Fact]] = {}
        for fact in facts:
            recency: Status = "latest" if facts[-1].time - fact.time < LAST_DAY else "earlier"
            if fact.kind == "measurement":
                self._add_measurement(fact)
            elif fact.kind == "drug":
                ingredients, name = drugs.read_label(fact.label)
                self.drugs.update(dict.fromkeys(ingredients, (recency, fact)))
                if name:
                    self.drug_names[name] = ingredients
            elif fact.value:
                self._add_note(vocabulary, fact, fact.value, recency)

    def _add_measurement(self, fact: Fact) -> None:
        if number := _RESULT.fullmatch(fact.value or ""):
            measure, names = measures.read_label(fact.label, fact.unit)
            self.measure_names.update(names)
            self.results[measure.key].append(_Result(float(number[1].replace(",", "")), fact))

    def _add_note(self, vocabulary: Vocabulary, fact: Fact, text: str, recency: Status) -> None:
        said = notes.read_note(vocabulary, text)
        last = {reading.key: reading for reading in said.values if not reading.past}
        for reading in said.values:
            # Notes are copied forward, so a value that the record already has is not news.
            results = self.results[reading.key]
            if not any(_error(reading, result.value) is not None for result in results):
                current = reading.key in last and last[reading.key].number.value == reading.number.value
                results.append(_Result(reading.number.value, fact, current))
        for drug in said.drugs:
            status: Status = "earlier" if notes.is_stopped(text, drug) else recency
            for ingredient in drug.ingredients:
                # A dose on the last day outweighs a note, and is the better evidence.
                known = self.drugs.get(ingredient)
                if not known or known[1].kind == "note" or (known[0], status) == ("earlier", "latest"):
                    self.drugs[ingredient] = (status, fact)
        for problem, stance in said.problems:
            if stance == "negated":
                self.problems[problem.cui] = ("ruled_out", fact)
            elif stance != "unasserted":
                cuis = [problem.cui, *notes.broader(vocabulary, text, problem)]
                self.problems.update(dict.fromkeys(cuis, ("supported", fact)))

    def mark_value(self, reading: Reading) -> Mark:
        results = self.results.get(reading.key, [])
        newest = max((result.fact.time for result in results if result.current), default=None)
        matches = [(result, error) for result in results if (error := _error(reading, result.value)) is not None]
        if not matches:
            return Mark(reading.number.start, reading.number.end, "value", "absent")
        # "Lactate 2" means an earlier 2.0 sooner than the latest 2.4, but "Hct 34" may well be the latest 34.2.
        best, _ = max(matches, key=lambda match: (match[1] <= 0.02, match[0].current, match[0].fact.time))
        is_latest = newest is None or (best.current and best.fact.time == newest)
        return _mark(reading.number, "value", "latest" if is_latest else "earlier", best.fact)

    def mark_drug(self, drug: Drug) -> Mark:
        """A combination is as well grounded as its least grounded ingredient."""
        if not drug.ingredients <= self.drugs.keys():
            return Mark(drug.start, drug.end, "drug", "absent")
        known = (self.drugs[ingredient] for ingredient in sorted(drug.ingredients))
        return _mark(drug, "drug", *min(known, key=lambda found: found[0] == "latest"))

    def mark_problem(self, problem: Mention) -> Mark:
        if problem.cui not in self.problems:
            return Mark(problem.start, problem.end, "problem", "absent")
        return _mark(problem, "problem", *self.problems[problem.cui])


_read_record = lru_cache(8)(_Record)


def _mark(span: Number | Drug | Mention, kind: Kind, status: Status, fact: Fact) -> Mark:
    return Mark(span.start, span.end, kind, status, fact.source_table, fact.source_row_id, fact.hidden_row_id)


def _error(reading: Reading, recorded: float) -> float | None:
    """The relative error, if the stated number is the recorded one rounded to as many decimals as it shows."""
    stated = reading.number.value
    if reading.key == "temperature" and (stated > 50) != (recorded > 50):
        recorded = recorded * 1.8 + 32 if stated > 50 else (recorded - 32) / 1.8
    if reading.key == "fio2" and (stated > 1) != (recorded > 1):
        recorded = recorded * 100 if stated > 1 else recorded / 100
    error = abs(stated - recorded)
    return error / (abs(recorded) or 1) if error <= 0.5 * 10**-reading.number.decimals + 1e-9 else None
