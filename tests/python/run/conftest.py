import pytest

from warehouses import copy_of


@pytest.fixture
def warehouse(built, tmp_path):
    """A built warehouse of this test's own."""
    return copy_of(built, tmp_path)
