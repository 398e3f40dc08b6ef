"""Tokens, sentences and name look-up for ward prose."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Token = re.Match[str]
Name = tuple[str, ...]

NUMBER = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?|(?<![\w.])\.\d+"
_TOKEN = re.compile(rf"[^\W\d_][^\W_]*|{NUMBER}|-+>|=>|[^\s_*]")
_SENTENCE_END = re.compile(
    r"""
      (?<!\b[A-Za-z]) (?<!\bvs) (?<!\bDr) (?<!\bapprox) [.!?] [*"')]* \s+
    | (?<=\b[A-Za-z]) \. \s+ (?=[A-Z][a-z])     # "101.2 F. She", but not "C. diff"
    | \n \s* \n
    | \n (?= [ \t]* (?: [-*#\u2022] | \d+[.)]\s ) )
    | (?<!\bof) (?<!\bto) (?<!\bor) (?<!\bfor) (?<!\b[Nn]o) (?<!,) \n (?= [ \t]* [A-Z] )  # else the line is wrapped
    """,
    re.VERBOSE,
)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def data_lines(name: str) -> list[str]:
    lines = (Path(__file__).parent / "data" / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def sentences(text: str) -> list[tuple[int, int]]:
    """Spans that together cover the text."""
    return list(pairwise([0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]))


def tokens(text: str) -> list[Token]:
    """Words, numbers and signs, without Markdown emphasis or a hyphen between words."""
    return [
        token
        for token in _TOKEN.finditer(text)
        if token[0] != "-" or not re.fullmatch(r"\w-[^\W\d]", text[max(0, token.start() - 1) : token.end() + 1])
    ]


def as_name(text: str) -> Name:
    return tuple(token[0] for token in tokens(text))


def find_names(found: Sequence[Token], names: Mapping[Name, T]) -> Iterator[tuple[int, int, T]]:
    """Token ranges of the longest names, left to right. A name in lower case matches in any case."""
    written = tuple(token[0] for token in found)
    lower = tuple(word.lower() for word in written)
    openings = {name[0] for name in names}
    longest = max(map(len, names))
    position = 0
    for first in range(len(found)):
        if first >= position and (lower[first] in openings or written[first] in openings):
            for end in range(min(len(found), first + longest), first, -1):
                if meaning := names.get(written[first:end]) or names.get(lower[first:end]):
                    yield first, end, meaning
                    position = end
                    break
