"""Metrics that count shared words or concepts."""

from collections.abc import Set

from rapidfuzz.distance import LCSseq

# Shorter runs, such as "continue to monitor closely", recur without being copied.
COPIED_RUN = 5

_LETTERS_AND_DIGITS = bytes(byte if bytes([byte]).isalnum() else ord(" ") for byte in range(256))


def words(text: str) -> list[str]:
    """The tokens of rouge-score without stemming: runs of a-z and 0-9 in the lower-cased text."""
    return text.lower().encode("ascii", "replace").translate(_LETTERS_AND_DIGITS).decode().split()


def rouge_l(output: list[str], reference: list[str]) -> float:
    """The F measure of the longest common subsequence."""
    if not output or not reference:
        return 0.0
    return 2 * LCSseq.similarity(output, reference) / (len(output) + len(reference))


def set_f1(found: Set[str], wanted: Set[str]) -> float | None:
    """None when nothing is wanted, since recall then has no meaning."""
    return 2 * len(found & wanted) / (len(found) + len(wanted)) if wanted else None


def copied_share(output: list[str], source: list[str]) -> float | None:
    """The share of the output's words that lie in a run that the source has too."""
    if not output:
        return None
    length = min(COPIED_RUN, len(output))
    runs = {tuple(source[start : start + length]) for start in range(len(source) - length + 1)}
    starts = (start for start in range(len(output) - length + 1) if tuple(output[start : start + length]) in runs)
    return len({position for start in starts for position in range(start, start + length)}) / len(output)
