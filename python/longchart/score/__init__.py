"""Compares outputs with references. Models and indexes load on first use, once per process."""

from longchart.score.concepts import Mention
from longchart.score.pairs import Pair, PairScore, score_pairs
from longchart.score.scorers import DEFAULT_ENCODER, Scorers, find_concepts

__all__ = ["DEFAULT_ENCODER", "Mention", "Pair", "PairScore", "Scorers", "find_concepts", "score_pairs"]
