"""Which measurement a dictionary label or a ward name means."""

import re
from dataclasses import dataclass, replace
from functools import cache
from math import inf

from longchart.ground.text import Name, as_name, data_lines, word_set

FLUIDS = {
    **dict.fromkeys(["urine", "urinary", "ua", "urinalysis"], "urine"),
    **dict.fromkeys(["csf", "cerebrospinal"], "csf"),
    **dict.fromkeys(["ascites", "ascitic", "peritoneal"], "ascites"),
    **{fluid: fluid for fluid in ("pleural", "joint", "stool")},
}
# Words of a label that say how a thing was measured rather than what.
_MANNER = word_set(
    "serum plasma whole blood total calculated calc measured functional count arterial art venous non invasive manual "
    "fluid in or"
)


@dataclass(frozen=True)
class Measure:
    """`implied` is true of a finding that stands for its measurement, as "febrile" does for temperature."""

    key: str
    low: float = -inf
    high: float = inf
    units: frozenset[str] = frozenset()
    implied: bool = False

    def within(self, fluid: str) -> "Measure":
        """The same analyte in another fluid, where blood's limits do not hold."""
        return replace(self, key=f"{fluid} {self.key}", low=-inf, high=inf)


@cache
def _listed() -> list[tuple[str, Measure]]:
    entries = []
    for line in data_lines("measurements.txt"):
        names, limits, *units = line.split(" | ")
        low, high = map(float, limits.split())
        measure = Measure(names.split("; ")[0], low, high, word_set("".join(units)))
        entries += [(name, replace(measure, implied=name[0] == "~")) for name in names.split("; ")]
    return entries


@cache
def ward_names() -> dict[Name, Measure]:
    return {as_name(name.lstrip("~")): measure for name, measure in _listed() if name[0] != "="}


def measure_named(name: str) -> Measure:
    return ward_names()[as_name(name)]


def _gist(label: str) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z][a-z0-9]*", label.lower())) - _MANNER


@cache
def _by_gist() -> dict[frozenset[str], Measure]:
    return {_gist(name): measure for name, measure in _listed() if not measure.implied}


@cache
def read_label(label: str, unit: str | None) -> tuple[Measure, dict[Name, Measure]]:
    """The measurement of a label such as "Calcium, Total" or "BUN (6-20)", and the names that the label adds."""
    plain = re.sub(r"\([^)]*\d-\d[^)]*\)|\[\S*/\S*\].*?(?= in |$)| by .*", " ", label).lower()
    words = _gist(plain)
    fluid = next((FLUIDS[word] for word in sorted(words) if word in FLUIDS), None)
    names = {}
    if not (measure := _by_gist().get(words.difference(FLUIDS))):
        measure = Measure(" ".join(sorted(words.difference(FLUIDS))), units=word_set((unit or "").lower()))
        names[as_name(re.sub(r"\(.*", "", plain) if fluid else plain)] = measure
    if fluid:
        measure = measure.within(fluid)
    if as_name(label.lower()) not in ward_names() and len(label) > 2 and label.lower() != "oxygen":
        names[as_name(label.lower())] = measure
    return measure, {name: meaning for name, meaning in names.items() if name and name not in ward_names()}
