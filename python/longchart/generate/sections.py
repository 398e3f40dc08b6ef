"""Puts the answers about one case together into outputs."""

from collections import defaultdict
from collections.abc import Iterable

from longchart.generate.excerpts import BLANK_LINE
from longchart.keys import key
from longchart.warehouse import Row

SUMMARY_SECTIONS = ("diagnosis", "hospital_course", "instructions")


def output_rows(configuration_id: str, case_id: str, answers: Iterable[tuple[str, str]]) -> list[Row]:
    """From (section, text) pairs. Parts of one section are joined, and three summary sections also make `all`."""
    parts = defaultdict(list)
    for section, text in answers:
        parts[section].append(text)
    if "all" not in parts and all(section in parts for section in SUMMARY_SECTIONS):
        parts["all"] = [text for section in SUMMARY_SECTIONS for text in parts[section]]
    return [
        {
            "output_id": key(configuration_id, case_id, section),
            "configuration_id": configuration_id,
            "case_id": case_id,
            "section": section,
            "text": BLANK_LINE.join(text for text in texts if text),
        }
        for section, texts in parts.items()
    ]
