"""Finds the numbers in a text that could be measurements, with their units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from longchart.ground.text import NUMBER

_NEVER = re.compile(
    r"""
      \[\*\*.*?\*\*\] | \b\d{4}-\d\d?-\d\d?\b | (?<!\.)\b(?:0?\d|1[0-2])/\d\d?/\d\d(?:\d\d)?\b(?![./]\d)
    | \b\d\d?:\d\d\b
    | \b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]{0,4}(?:ary|ber)|ch|il|e|y|ust|t)?
      \.?[ ]\d\d?\b(?!\.\d)
    | \b(?:on|since)[ ]\d\d?/\d\d?\b
    | ^[ \t*#]*\d+[.)](?!\d)
    | (?:[x\u00d7][ ]?)?10(?:\^|\*|e)\d+ | [x\u00d7][ ]?10[\u00b3\u2079]
    | (?:\b(?:day|days|pod|hd|week|stage|type|grade|class|age|aged|every|bed|room|lead|x|covid)|\#)[ \#-]*\d+\b(?!\.\d)
    | \b\d+(?:'?s|st|nd|rd|th)\b (?<!\.\d[s]) (?<!\.\d\d[s])
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_NUMBERS = re.compile(rf"(?<![\w.])(?:{NUMBER})(?:(?:\s?/\s?|\s?[-\u2013]\s?)(?:{NUMBER}))*")
_UNIT = re.compile(
    r"""[ -]?(?:
      (?P<result>
          [a-z\u00b5\u03bc]{0,5}[ ]?(?:/|[ ]per[ ])(?:[dmu\u00b5\u03bc]?l|mcl|mm3|hpf|(?:deci)?liter)\b
        | mm[ ]?hg\b | bpm\b | (?:beats|breaths|insp)?[ ]?(?:/|per[ ])min\w*
        | (?:\u00b0|deg\w*)[ ]?(?:[fc]\b)? | [fc]\b(?![./])
        | k\b(?![-+: ]*\d)(?<![ ]k)
      )
    | (?P<other>
          % | percent\b
        | (?!(?-i:Mg|HR)\b) (?!(?:mg|hr)[-: ]+\d)
          (?:mg|mcg|g|gm|grams?|milligrams?|kg|lbs?|pounds?|meq|mmol|u|iu|units?|ml|cc|l|lpm|liters?|litres?|cm|mm
            |s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|d|days?|wks?|weeks?|months?|y|yo|yrs?|years?|am|pm|a\.m|p\.m
            |times?|x|doses?|tabs?|tablets?|puffs?|bags?|amps?|points?|episodes?|occasions?|sets?|bottles?|fold
            |daily|bid|tid|qid|po|iv|(?:more|additional|consecutive|separate)[ ]\w+)\b
      )
    )""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Number:
    start: int
    end: int
    value: float
    decimals: int


@dataclass(frozen=True)
class Quantity:
    """One number, a range (80-100) or a slashed group (120/80), up to the end of its unit.

    `unit` is set for one that most results cannot have, such as mg or days. `is_result` is true after mg/dL or bpm.
    """

    start: int
    end: int
    numbers: tuple[Number, ...]
    slashed: bool
    unit: str | None
    is_result: bool


def blank_out_non_results(text: str) -> str:
    """Replaces dates, times, list numbers, counters ("day 3") and decades ("the 90s") with spaces."""
    return _NEVER.sub(lambda found: " " * len(found[0]), text)


def find_quantities(text: str) -> Iterator[Quantity]:
    for group in _NUMBERS.finditer(text):
        unit = _UNIT.match(text, group.end())
        if not unit and text[group.end() : group.end() + 1].isalpha():
            continue
        numbers = tuple(_number(found) for found in re.compile(NUMBER).finditer(text, *group.span()))
        other = unit["other"].lower().replace("percent", "%") if unit and unit["other"] else None
        yield Quantity(group.start(), (unit or group).end(), numbers, "/" in group[0], other, bool(unit and not other))


def _number(found: re.Match[str]) -> Number:
    negative = re.fullmatch(r"[a-z:] [-\u2212]", found.string[max(0, found.start() - 3) : found.start()])
    value = float(found[0].replace(",", ""))
    return Number(found.start(), found.end(), -value if negative else value, len(found[0].partition(".")[2]))
