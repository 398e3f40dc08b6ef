"""Synthetic data through every step, with small models."""

from longchart.build import build
from longchart.errors import LongchartError
from longchart.load import load
from longchart.run import Outcome, run
from longchart.synth import synth
from longchart.warehouse import Warehouse

PATIENTS = 16


def demo(warehouse: Warehouse) -> Outcome:
    """Loading replaces, so a warehouse that holds anything but the demo's own data is refused."""
    folder = warehouse.folder("synthetic")
    loaded = warehouse.sql("select path from raw.files where path is not null") if warehouse.path.exists() else []
    if any(not row["path"].startswith(str(folder)) for row in loaded):
        raise LongchartError(f"{warehouse.path} holds other data. Give the demo a new file with --warehouse.")
    if len(loaded) == 0 or not warehouse.sql("from raw.files where source = 'ehrshot'"):
        synth(folder, PATIENTS, seed=0)
        for source in ("mimic3", "ehrshot"):
            load(warehouse, source, folder / source)
        build(warehouse, "--quiet")
    return run(warehouse, "demo")
