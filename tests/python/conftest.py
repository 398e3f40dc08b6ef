import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from longchart import Warehouse
from longchart.load import load
from longchart.run import run
from longchart.synth import synth
from scripted import scripted
from warehouses import STUDY, build_models, copy_of

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

OPEN_DATA = Path(os.environ.get("LONGCHART_OPEN_DATA", Path(__file__).parents[3] / "shared" / "data"))
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def open_data():
    """The folder with mimic3-demo, mimic4-demo and meds-demo."""
    if not OPEN_DATA.is_dir():
        pytest.skip(f"the open demo data sets are not in {OPEN_DATA}; set LONGCHART_OPEN_DATA")
    return OPEN_DATA


@pytest.fixture(scope="session")
def synthetic_files(tmp_path_factory):
    """A folder with mimic3 and ehrshot for 40 patients at seed 0."""
    folder = tmp_path_factory.mktemp("synthetic")
    synth(folder, patients=40, seed=0)
    return folder


@pytest.fixture(scope="session")
def built(synthetic_files, tmp_path_factory):
    """The synthetic data, loaded and built. Shared: change only a copy."""
    warehouse = Warehouse(tmp_path_factory.mktemp("built") / "built.duckdb")
    for source in ("mimic3", "ehrshot"):
        load(warehouse, source, synthetic_files / source)
    build_models(warehouse)
    return warehouse


@pytest.fixture(scope="session")
def studied(built, tmp_path_factory):
    """`built`, after the scripted model has run every task of the experiment STUDY. Shared: change only a copy."""
    warehouse = copy_of(built, tmp_path_factory.mktemp("studied"))
    with scripted():
        run(warehouse, STUDY)
    return warehouse


@pytest.fixture(scope="session")
def mimic3_demo(open_data, tmp_path_factory):
    """The open MIMIC-III demo, loaded and built. Shared: change only a copy."""
    warehouse = Warehouse(tmp_path_factory.mktemp("mimic3-demo") / "demo.duckdb")
    load(warehouse, "mimic3", open_data / "mimic3-demo")
    build_models(warehouse)
    return warehouse


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)
