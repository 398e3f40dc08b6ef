import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

OPEN_DATA = Path(os.environ.get("LONGCHART_OPEN_DATA", Path(__file__).parents[3] / "shared" / "data"))


@pytest.fixture(scope="session")
def open_data():
    """The folder with mimic3-demo, mimic4-demo and meds-demo."""
    if not OPEN_DATA.is_dir():
        pytest.skip(f"the open demo data sets are not in {OPEN_DATA}; set LONGCHART_OPEN_DATA")
    return OPEN_DATA
