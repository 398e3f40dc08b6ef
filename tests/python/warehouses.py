"""Helpers for tests that need a warehouse."""

import shutil

from longchart import Warehouse
from longchart.build import dbt
from small_models import ENCODER

SMALL = {"models": ["smollm2-135m"], "embedder": ENCODER, "encoder": ENCODER, "quantization": "float32"}

STUDY = SMALL | {
    "name": "study",
    "tasks": {
        "discharge": {"settings": ["combined", "tabular_only"], "window_hours": [24, 48]},
        "assessment_plan": {"settings": ["no_prior", "single_day", "multi_day"]},
        "diagnosis": {},
        "temporal_probe": {},
    },
    "approaches": ["direct", "rag"],
    "rag": {"top_k": 3, "chunk_size": 300, "chunk_overlap": 50},
    "max_new_tokens": 100,
    "sample": {"cases": 8},
}


def build_models(warehouse, *selection, **variables):
    """A build without dbt's own tests, which one test runs for all."""
    select = ["--select", *selection] if selection else []
    skip = ["--exclude-resource-type", "unit_test", "--exclude-resource-type", "test"]
    dbt(warehouse, ["build", "--quiet", *skip, *select], variables)


def copy_of(warehouse, folder):
    """A copy that a test may change. It has another file name, which views must not depend on."""
    folder.mkdir(parents=True, exist_ok=True)
    return Warehouse(shutil.copy(warehouse.path, folder / "copy.duckdb"))


def one(warehouse, query, parameters=()):
    """The single value that a query returns."""
    [row] = warehouse.sql(query, parameters)
    [value] = row.values()
    return value
