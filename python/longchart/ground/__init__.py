"""Checks an output's values, drugs and problems against the input that it was written from."""

from longchart.ground.marks import Fact, Mark
from longchart.ground.record import ground

__all__ = ["Fact", "Mark", "ground"]
