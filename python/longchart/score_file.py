"""Scores a file of pairs, with no warehouse."""

from pathlib import Path

from longchart.load import read_records
from longchart.score import DEFAULT_ENCODER, Pair, PairScore, Scorers, score_pairs
from longchart.workers import batches

METRICS = ("rouge_l", "bertscore", "cui_f1")
PAIRS_PER_BATCH = 512


def score_file(file: Path, encoder: str | None = None, umls: Path | None = None) -> list[PairScore]:
    """One score per row of a file with the columns `reference` and `output`, in the file's order."""
    records = read_records(file, ["reference", "output"])
    pairs = [Pair(record["output"] or "", record["reference"] or "") for record in records]
    scorers = Scorers.choose(encoder or DEFAULT_ENCODER, umls)
    return [score for batch in batches(pairs, PAIRS_PER_BATCH) for score in score_pairs(scorers, batch)]
