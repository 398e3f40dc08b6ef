"""What to run: experiment files, presets, and the configurations that they stand for."""

from longchart.experiment.files import PRESETS, read_experiment
from longchart.experiment.spec import Experiment, Retrieval

__all__ = ["PRESETS", "Experiment", "Retrieval", "read_experiment"]
