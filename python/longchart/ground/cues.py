"""The wording that negates, doubts or sets aside a mention, which stands as a run of @ here. Model-written."""

import re
from typing import Literal

from longchart.ground.text import word_set

# "unasserted" covers what is only looked for, feared, prevented or said of a relative.
Stance = Literal["affirmed", "possible", "negated", "unasserted"]


def _pattern(source: str) -> re.Pattern[str]:
    """Line breaks only lay a pattern out, and a space stands for any run of spaces."""
    return re.compile(re.sub(r"\n\s*", "", source).replace(" ", r"(?:\s+)"), re.IGNORECASE)


_NOT = r"(?:\bnot|n't|\bnever|\bcannot|\bno longer)"
_EXCLUDED = r"(?:ruled[\s-]out|excluded|r/o'?d)"
_OBJECT_NEXT = r"(?: for\b|(?=:? (?:(?:an?|any|the|both|acute|active|\w+al|\w+ic) )*@)|(?=:\s*$))"
# "No (radiographic evidence of) pneumonia."
_OF_SIGNS = r"""
    (?: (?:(?!(?:but|and|with|given)\b)[\w/-]+ ){0,3}?
        (?:evidence|signs?|symptoms|findings?|features|indication|suggestion|concern|suspicion|history|hx|e/o|s/s)
        (?: (?:was|is|were) \w+)?
        (?: (?:of|for|to \w+|(?:suggestive|concerning|consistent|compatible) (?:of|for|with)))?
    )?"""
# "AKI, less likely prerenal" and "Anemia: negative guaiac" go on to another subject, and negate nothing before them.
_CLAUSE_END = r"""
    (?=\s*(?:[^\w\s@]|$)
    | (?:a[st]|after|and|based|because|but|by|due|during|following|from|given|here|in|later|now|on|once|per|since|so
        |this|through|today|twice|upon|via|when|with|x|yesterday|to be (?:present|the)|\w+ly)\b
    )"""

_LOOKS_LIKE_NEGATION = r"""
    \b(?:no|without) (?:\w+ ){0,2}?(?:change|improvement|increase|decrease|resolution|progression|doubt)\b
    |\bnot only\b|\bgram[\s-]negative\b"""
_CONDITION = r"""
    \b(?:if|unless|should (?:you|he|she|they)|in case of|in the event of|return precautions|warning signs
    |(?:call|contact|notify|seek|return|come back)\b[^@,;]{0,60}?\b(?:for|with)(?! (?:a )?follow)
    |(?:watch|monitor|look|observe)\w*(?: \w+){0,2}? for
    |family (?:history|hx)|fhx?)\b"""
_SET_ASIDE_BEFORE = r"""
    \b(?:(?:no|without) (?:further|more|new|recurren\w+|additional|worsening|ongoing|residual)(?: \w+ of)?
    |no longer(?! (?:\w+ )?(?:suspect|think|believe|concern|consistent|support))(?: has)?
    |(?<!not\s)(?:rule[\s-]out|r/o|to exclude)(?: for)?
    |(?:eval\w*|assess\w*|screen\w*|test\w*|check\w*|work\w*[\s-]?up|risks?|prophylaxis|ppx) (?:for|of|against)
    |prevent\w*(?: of)?|avoid\w*
    |(?:mother|father|sister|brother|sibling|aunt|uncle)s? (?:had|has|with|died (?:of|from)))\b"""
_POSSIBLE_BEFORE = rf"""
    {_NOT} (?:\w+ )?(?:rule[\s-]out|exclude)\b|\?(?=@)
    |\b(?:possibl[ey]|(?<!not\s)suspect(?:ed)?|question(?:able| of)?|consider(?:ed|ing)?(?= @)|versus|vs
    |(?:concern\w*|suspicio\w+|worrisome) (?:for|of|about)|differential(?: diagnosis)?(?: includes?| of)?|ddx
    |(?:may|might|could) (?:\w+ )?(?:be|have|represent|reflect|indicate)
    |(?:initially|first|originally) (?:thought|felt|believed) to (?:have|be|represent))\b"""
_NEGATED_BEFORE = rf"""
    \b(?:no(?!\slonger)|without|w/o|neither|nor|den(?:y|ies|ied|ying)|neg(?:ative)? (?:[\w-]+ ){{0,2}}?for
        |free of|clear of|absence of|lack of|(?:argu\w+|speaks?|evidence) against|rather than|instead of
        |doubt|rul(?:es|ing) out|excluding(?= @)|nothing (?:\w+ ){{0,5}}?(?:to|suggests?|indicates?|supports?|for)
        |low (?:\w+ )?(?:suspicion|probability|likelihood|concern) (?:for|of)
        |(?:unlikely|less likely) to (?:be|have|represent)|fail\w+ to (?:show|reveal|demonstrate|confirm|identify))\b
    |\b(?:{_EXCLUDED}|excludes|refute[sd]|disproved|unlikely|less likely){_OBJECT_NEXT}
    |{_NOT} (?:\w+ ){{0,3}}?(?:ha(?:ve|d)|show\w*|reveal\w*|demonstrat\w+|suggest\w*(?: of)?|confirm\w*|find|identif\w+
        |support\w*(?: a diagnosis of)?|detect\w*|develop\w*|represent\w*|indicat\w+(?: of)?|report\w*|experienc\w+
        |(?:consistent|compatible) with|concern\w* (?:for|about)|due to|to be|suspect|criteria for
        |(?:think|believe|feel) (?:that )?(?:\w+ ){{1,2}}?(?:is|has|was|had))\b
    |{_NOT}(?: an?| in)?(?= @)"""

_POSSIBLE_AFTER = rf"""
    (?:{_NOT}|\bto|\bshould|\bmust) (?:\w+ ){{0,3}}?{_EXCLUDED}|(?<=@)\?
    |\b(?:suspected|considered|questioned|entertained|possible|a (?:possibility|concern|consideration)|versus|vs
        |(?:on|in) the differential)\b(?! (?:\w+ )?@| (?:the|to be|resolved|stable|due|secondary)\b)"""
_SET_ASIDE_AFTER = r"""
    (?<=@) (?:prophylaxis|prophylactic|ppx|prevention|precautions?|risk|screen\w*|vaccin\w+|shot|protocol|scale
        |medications?|meds)\b(?! (?:\w+ )?negative)"""
_NEGATED_AFTER = rf"""
    \b{_EXCLUDED}\b(?!{_OBJECT_NEXT})
    |\b(?:unlikely|less likely|improbable|doubtful|refuted|disprove[dn]|dismissed|discarded|rejected|withdrawn|abandoned
        |eliminated|off the table|absent|denied|neg(?:ative)?)\b(?!{_OBJECT_NEXT}){_CLAUSE_END}
    |\bno longer (?:a |on the )?(?:concern|consideration|considered|differential)
    |{_NOT} (?:(?!previously|well)\w+ ){{0,3}}?(?:seen|present|identified|found|confirmed|evident|demonstrated|detected
        |visualized|observed|appreciated|noted|supported|suspected|likely|borne out|substantiated|apparent
        |the (?:cause|diagnosis|case))\b
    |(?<=@):\s*(?:none\b|no\s*(?=[.,;]|$))"""

# At one position the first alternative wins, so "no change in" comes before "no".
BEFORE = _pattern(
    f"(?P<affirmed>{_LOOKS_LIKE_NEGATION})|(?P<condition>{_CONDITION})|(?P<unasserted>{_SET_ASIDE_BEFORE}{_OF_SIGNS})"
    f"|(?P<possible>{_POSSIBLE_BEFORE})|(?P<negated>(?:{_NEGATED_BEFORE}){_OF_SIGNS})"
)
AFTER = _pattern(f"(?P<possible>{_POSSIBLE_AFTER})|(?P<unasserted>{_SET_ASIDE_AFTER})|(?P<negated>{_NEGATED_AFTER})")

CONTRAST = _pattern(r";|\b(?:but|however|although|though|whereas|given|because|since|for (?:his|her|the|your))\b")
SCOPE_END = _pattern(
    r"""
    [;:)\u2014]|\s[-\u2013]+\s
    |\b(?:but|however|although|though|yet|except|aside|apart|besides|other than|whereas|while|which|who|given|because
        |since|so|due|secondary|despite|after|during|from|for|in|with|only|just|instead|rather|likely|positive
        |has|had|is|was|were|are|shows?|showed|reveal\w+|demonstrat\w+|confirm\w+|found|develop\w+|remain\w*|continu\w+
        |treat\w*|start\w*|admitted|diagnosed|present(?:s|ed|ing)|report(?:s|ed)|endorse\w+|complain\w+
        |he|she|his|her|your|patient|pt)\b
    |(?:,|\band) (?:persistent|ongoing|stable|known|new|mild|moderate|small|improving|worsening|unchanged)\b
        (?!.*\bor\b)"""
)
OWN_PREDICATE = _pattern(r" (?:is|was|has|improv\w+|resolv\w+|persist\w+|remain\w+|continu\w+|stable|treated|on)\b")
NEW_CLAUSE = _pattern(r"\b(?:but|and|which|this|that|it|however|though|although)\b")
ELIDED = _pattern(
    r"\b(?:but|which|this|that|it|and (?:was|is|has|then|later|subsequently|ultimately))\b|[,)] (?:was|is|has)\b"
)
SINGULAR = _pattern(r"\b(?:was|is|has)\b")
BULLET = re.compile(r"\s*(?:[-*\u2022]|\d+[.)])")

# What may stand between a subject and its cue: "PE (was initially felt to be) unlikely".
_PREDICATE = word_set(
    "is was are were has have had been be being can could do does did will would seems appears looks remains now then "
    "later since also both all thus therefore very much most felt thought deemed judged considered suspected found "
    "proved turned out came back to as at first but and which this that it however though although diagnosis"
)
_TEST_OF = _pattern(r"(?<=@)(?: (?:work[\s-]?up|test\w*|assay|pcr|toxin|antigen|antibody|screen|stud\w+|evaluation))+")


def predicate_start(before: str) -> int:
    """Where the helping words and signs that lead up to a cue begin."""
    before = _TEST_OF.sub(lambda test: " " * len(test[0]), before)  # A negative "DVT study" speaks of the DVT.
    for word in reversed(list(re.finditer(r"[\w@]+", before.lower()))):
        if word[0] not in _PREDICATE and not word[0].endswith("ly"):
            return word.end()
    return 0


def stance_of(cue: re.Match[str]) -> Stance:
    named: dict[str | None, Stance] = {"affirmed": "affirmed", "possible": "possible", "negated": "negated"}
    return named.get(cue.lastgroup, "unasserted")
