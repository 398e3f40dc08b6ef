"""The wording between the name of a measurement and a number. Model-written."""

import re

from longchart.ground.text import word_set

_PREPOSITIONS = word_set("after at before by despite during following from in of off on post since to upon with")
BREAKS = word_set(", ; and but then before while whereas ( )")
_DETERMINERS = word_set("a an the his her their your its this that some")
# Words that can stand between a name and its value without bringing in another subject.
_FILLERS = word_set(
    "is was were are be been has had have it which as now still again also only just about around approximately up "
    "down back rose risen fell fallen went came got sits stands remains reads runs ran hit grew drew shot crept today "
    "yesterday tonight overnight morning evening afternoon night am pm day time admission presentation arrival "
    "discharge transfer last latest most recent current first initial final prior previous earlier later next repeat "
    "recheck check draw lab labs level levels value values count reading result results measurement trough peak nadir "
    "baseline high low higher lower highest lowest max maximum min minimum stable steady flat normal abnormal mild "
    "severe new further vs versus between range when out patient s ' \u2019 rise drop increase near toward towards "
    "into roughly almost slightly little bit quite very much well not yet there so either both we will would can "
    "could seems per point checks sample panel one decrease improvement decline bump total trend > : = - \u2013 "
    "\u2014 ~ + | [ ] -> --> => \u2192 \u2191 \u2193"
)
_LINKS = _PREPOSITIONS | BREAKS | _DETERMINERS | _FILLERS
# After a name, these make it another thing: "creatinine clearance".
_OTHER_THINGS = word_set(
    "clearance ratio score pressure restriction intake dose tablets supplements transfusion infusion drip deficit "
    "loss gain control channel excretion"
)
_VERB = re.compile(r"[a-z]{2,}(?:ed|ing|ly)")
# A goal, a limit or a difference is not a result.
AIM = re.compile(
    r"\b(?:goals?|target\w*|aim\w*|keep|maintain|if|unless|until|threshold|ref|reference|hold for"
    r"|normal range(?! at))\b(?:(?!\b(?:but|was|now|current\w*)\b)[^,;()])*$"
    r"|(?:(?<![-=\d])(?<!\d )[<>\u2264\u2265]=?"
    r"|\b(?:above|below|over|under|than|least|by|exceeds)|\((?:normal|nl):?)\s*$",
    re.IGNORECASE,
)
PAST = re.compile(
    r"\b(?:from|baseline|peak\w*|nadir|max\w*|tmax|admission|presentation|initial\w*|previous\w*|prior|yesterday)\b"
    r"(?:(?!\b(?:now|today|then|and|but)\b)[^,;\d])*$",
    re.IGNORECASE,
)
PAST_AFTER = re.compile(r" (?:yesterday|previously|(?:on|at) (?:admission|presentation|arrival|baseline))")


def is_link(word: str) -> bool:
    return word in _LINKS or bool(_VERB.fullmatch(word))


def keeps_subject(gap: list[str], after_name: bool) -> bool:
    """True of "after IV fluids was" and "and then fell to"; false of "is stable and ejection fraction was"."""
    end = len(gap)
    while end and is_link(gap[end - 1]):
        end -= 1
    tail = gap[end:]
    if after_name and gap and gap[0] in _OTHER_THINGS:
        return False
    if after_name and (tail == ["to"] or end == 1):  # "Creatinine measures 2.2"
        return True
    if not end or (tail and tail[0] in (",", "and", "but", "then", ")") and len(tail) > 1):
        return True
    if tail in ([], ["of"], [":"], ["-"], ["="], ["("]):
        return False
    start = end
    while start and (not is_link(gap[start - 1]) or gap[start - 1] in _DETERMINERS):
        start -= 1
    return gap[start - 1] not in BREAKS if start else after_name
