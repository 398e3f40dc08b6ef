"""Whether a text affirms what it mentions. The method is ConText: cues, each with a direction and a scope."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from longchart.ground import cues
from longchart.ground.cues import Stance
from longchart.ground.text import sentences

Span = tuple[int, int]

_PRECEDENCE: tuple[Stance, ...] = ("unasserted", "negated", "possible", "affirmed")


def stances(text: str, mentions: Sequence[Span]) -> list[Stance]:
    """The stance towards each mention. The mentions are in order and do not overlap."""
    result: list[Stance] = ["affirmed"] * len(mentions)
    masked = _mask(text, mentions)
    starts = [start for start, _ in mentions]
    previous = range(0)
    heading: Stance | None = None
    for start, end in sentences(text):
        here = range(bisect_left(starts, start), bisect_left(starts, end))
        sentence = masked[start:end]
        heading = heading if cues.BULLET.match(sentence) else None
        if here or previous:
            spans = {index: (mentions[index][0] - start, mentions[index][1] - start) for index in here}
            for index, span in spans.items():
                result[index] = _from_before(sentence, span) or heading or "affirmed"
            for cue in cues.AFTER.finditer(sentence):
                stance = cues.stance_of(cue)
                for index in _subjects(sentence[: cue.start()], spans, previous, result):
                    if result[index] != "negated" and (result[index] != "unasserted" or stance == "negated"):
                        result[index] = stance
            for name, alias in pairwise(here):  # What is said after "heart attack (MI)" holds for both.
                if sentence[spans[name][1] : spans[alias][1] + 1].replace("@", "") == " ()":
                    result[name] = result[alias] = min(result[name], result[alias], key=_PRECEDENCE.index)
        if sentence.rstrip("* \n").endswith(":"):
            heading = _from_before(sentence, (len(sentence.rstrip("*: \n")), len(sentence)))
        previous = here
    return result


def _mask(text: str, mentions: Sequence[Span]) -> str:
    """Writes each mention as a run of @, so that no word inside a name acts as a cue."""
    letters = list(text.replace("@", " ").replace("\u2019", "'").replace("\n", " "))
    for start, end in mentions:
        letters[start:end] = "@" * (end - start)
    return "".join(letters)


def _from_before(sentence: str, span: Span) -> Stance | None:
    """The stance of the cues ahead of a mention that reach it. In "if there is no fever", the condition wins."""
    reaching = [
        cues.stance_of(cue)
        for cue in cues.BEFORE.finditer(sentence, max(0, span[0] - 300), span[0] + 1)
        if cue.end() <= span[0] and _reaches(cue, sentence[cue.end() : span[0]], sentence[span[1] :])
    ]
    return next((stance for stance in _PRECEDENCE[:-1] if stance in reaching), None)


def _reaches(cue: re.Match[str], gap: str, rest: str) -> bool:
    if cue.lastgroup == "condition":
        return not cues.CONTRAST.search(gap)
    if cues.SCOPE_END.search(gap.lstrip(": ")):
        return False
    if cues.OWN_PREDICATE.match(rest) and re.search(r",|\band\b", gap) and not re.search(r"\bn?or\b", gap):
        return False
    return len(gap.rpartition(",")[2].replace("@", "").split()) <= 7


def _subjects(before: str, spans: dict[int, Span], previous: range, result: list[Stance]) -> list[int]:
    """The mentions that a cue such as "was ruled out" speaks of, given the sentence up to that cue."""
    ahead = [index for index, (_, end) in spans.items() if end <= len(before)]
    subject_end = cues.predicate_start(before)
    if ahead and spans[ahead[-1]][1] >= subject_end:
        gap = before[spans[ahead[-1]][1] :]
        if not cues.NEW_CLAUSE.search(gap):
            return _coordinated(before, ahead, spans) if not cues.SINGULAR.search(gap) else ahead[-1:]
    elif before[:subject_end].strip("-*#\u2022 ") and not cues.ELIDED.search(before, subject_end):
        return []  # The cue has a subject of its own: "surgery is unlikely".
    # The subject is left out or is a pronoun: "PE was considered, given her dyspnea, but was ruled out".
    options = ahead or list(previous)
    doubted = [index for index in options if result[index] in ("possible", "unasserted")]
    return doubted[-1:] or (options[-1:] if "which" in before[subject_end:] else options[:1])


def _coordinated(before: str, ahead: list[int], spans: dict[int, Span]) -> list[int]:
    """The last mention and those listed with it. Commas count only in a list that ends with "and" or "or"."""
    listed = ahead[-1:]
    for index in reversed(ahead[:-1]):
        joint = before[spans[index][1] : spans[listed[-1]][0]]
        if not re.fullmatch(r",? ?(?:and|n?or|/) ?(?:\w+ )?", joint) and not (len(listed) > 1 and joint == ", "):
            break
        listed.append(index)
    return listed
