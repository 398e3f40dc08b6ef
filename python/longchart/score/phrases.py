"""Cuts text into the words that terms are matched on. Vocabularies and notes go through the same rules."""

import re
import unicodedata
from collections.abc import Iterator

MAX_WORDS = 7

# No term starts or ends with one of these, but for the letters in "hepatitis A", "type I" and "a fib".
FUNCTION_WORDS = frozenset(
    "about after all also an and any are as at be been before but by can due during for from had has have he her his "  # noqa: SIM905
    "if in into is it its may no nor not of on or per she so than that the their then there they this to was we were "
    "which who will with without you your".split()
)

_WORD = re.compile(r"([^\W_]+)(?:['\u2019][sS]\b)?")
# What may stand between two words of a term. A wrapped line goes on in lower case; a new list item does not.
_JOINT = re.compile(r"[^\S\n]+|[-\u2010-\u2013'\u2019]|['\u2019] ")
_WRAP = re.compile(r"[^\S\n]*-?\r?\n[^\S\n]*")
_QUALIFIER = re.compile(r",\s+(?:type|stage)\b", re.IGNORECASE)


def runs(text: str) -> Iterator[list[re.Match[str]]]:
    """Stretches of words that no punctuation divides, so "hypertension, pulmonary edema" is never one term."""
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(text):
        if run and not _joined(text, run[-1], word):
            yield run
            run = []
        run.append(word)
    if run:
        yield run


def _joined(text: str, left: re.Match[str], right: re.Match[str]) -> bool:
    gap = text[left.end() : right.start()]
    return bool(
        gap == " "
        or _JOINT.fullmatch(gap)
        or (_WRAP.fullmatch(gap) and right[1][0].islower())
        or _QUALIFIER.match(text, left.end())
        or (gap in (". ", ".") and len(left[1]) == 1 and left[1].isalpha() and right[1].islower())  # C. difficile
    )


def fold(word: str) -> str:
    """Lower case, without accents."""
    return unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode().lower()


def is_acronym(word: str) -> bool:
    """Short and in capitals. Such a term matches in capitals only: "CAP" is pneumonia and "cap" is not."""
    return 2 <= len(word) <= 5 and word.isascii() and word.isalnum() and word.isupper()


def index_form(term: str) -> str | None:
    """A term as it is looked up, or None if no phrase could equal it."""
    found = list(runs(term))
    if len(found) != 1 or len(found[0]) > MAX_WORDS:
        return None
    words = [fold(word[1]) for word in found[0]]
    if words[0] in FUNCTION_WORDS or words[-1] in FUNCTION_WORDS:
        return None
    form = " ".join(words)
    return term if is_acronym(term) else form if len(form) >= 3 and not form.isdigit() else None
