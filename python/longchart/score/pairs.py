"""All metrics for a batch of outputs and references."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from longchart.score import overlap
from longchart.score.scorers import Scorers, find_concepts


@dataclass(frozen=True)
class Pair:
    """An output and its reference. For a progress note, `previous` is yesterday's Assessment and Plan."""

    output: str
    reference: str
    previous: str | None = None


@dataclass(frozen=True)
class PairScore:
    """Fractions from 0 to 1, or None where there is nothing to measure. The defaults describe a blank reference."""

    rouge_l: float | None = None
    bertscore: float | None = None
    cui_f1: float | None = None
    concepts_kept: int = 0
    concepts_missed: int = 0
    concepts_invented: int = 0
    change_f1: float | None = None
    copied_share: float | None = None


def score_pairs(scorers: Scorers, pairs: Sequence[Pair]) -> list[PairScore]:
    """Scores in the order of the pairs. Memory is lowest when pairs that share a text stand together."""
    from longchart.score.bertscore import bertscores

    @cache
    def concepts(text: str) -> frozenset[str]:
        return frozenset(mention.cui for mention in find_concepts(scorers, text))

    words = cache(overlap.words)
    texts = [(pair.output, pair.reference) for pair in pairs if pair.output.strip() and pair.reference.strip()]
    similarity = bertscores(scorers.encoder, texts)

    def score(pair: Pair) -> PairScore:
        if not pair.reference.strip():
            return PairScore()
        written, wanted = concepts(pair.output), concepts(pair.reference)
        change_f1 = copied_share = None
        if pair.previous is not None:
            # A concept's side of the symmetric difference is fixed by yesterday, so added and dropped never mix.
            before = concepts(pair.previous)
            changed = written ^ before if pair.output.strip() else frozenset()
            change_f1 = overlap.set_f1(changed, wanted ^ before)
            copied_share = overlap.copied_share(words(pair.output), words(pair.previous))
        return PairScore(
            rouge_l=overlap.rouge_l(words(pair.output), words(pair.reference)),
            bertscore=similarity.get((pair.output, pair.reference), 0.0),
            cui_f1=overlap.set_f1(written, wanted),
            concepts_kept=len(written & wanted),
            concepts_missed=len(wanted - written),
            concepts_invented=len(written - wanted),
            change_f1=change_f1,
            copied_share=copied_share,
        )

    return [score(pair) for pair in pairs]
