"""Runs an experiment: plans it in the warehouse, then indexes, generates and scores without holding it."""

from longchart.run.runner import STEPS, Outcome, run

__all__ = ["STEPS", "Outcome", "run"]
