"""Seeded synthetic records in the file layouts of MIMIC-III and EHRSHOT."""

from pathlib import Path

from longchart.synth.ehrshot import write_ehrshot
from longchart.synth.files import check_ours
from longchart.synth.mimic3 import Planted, planted, write_mimic3

__all__ = ["Planted", "planted", "synth"]


def synth(folder: str | Path, patients: int = 100, seed: int = 0) -> None:
    """Writes folder/mimic3 and folder/ehrshot. The same arguments give the same bytes."""
    mimic3, ehrshot = Path(folder) / "mimic3", Path(folder) / "ehrshot"
    check_ours(mimic3)
    check_ours(ehrshot)
    write_mimic3(mimic3, patients, seed)
    write_ehrshot(ehrshot, patients, seed)
