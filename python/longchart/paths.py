"""Where the bundled dbt project lies, and file names that several steps share."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# A wheel carries the project inside the package; in a clone it is the repository itself.
PROJECT = PACKAGE / "dbt_project" if (PACKAGE / "dbt_project").is_dir() else PACKAGE.parents[1]

# `synth` leaves this file in its folders, and results from them are labelled as synthetic.
SYNTHETIC_MARKER = "SYNTHETIC.txt"
