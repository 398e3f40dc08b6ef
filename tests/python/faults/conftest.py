import multiprocessing

import pytest

from faults.pipeline import pipeline
from longchart import Warehouse
from longchart.synth import synth
from tiny_models import save_tiny_model


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("model"))


@pytest.fixture(scope="session")
def start(model, tmp_path_factory):
    """Starts the pipeline on a warehouse, in a process that already has the slow imports."""
    files = tmp_path_factory.mktemp("files")
    synth(files, patients=8, seed=0)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["sentence_transformers", "spacy", "longchart.llm.local"])

    def start(warehouse, **trouble):
        process = context.Process(target=pipeline, args=(warehouse.path, files, model), kwargs=trouble)
        process.start()
        return process

    return start


@pytest.fixture(scope="session")
def finish(start):
    """Runs the pipeline to its end, whatever that is, and gives the exit code."""

    def finish(warehouse, **trouble):
        process = start(warehouse, **trouble)
        process.join()
        return process.exitcode

    return finish


@pytest.fixture(scope="session")
def undisturbed(finish, tmp_path_factory):
    warehouse = Warehouse(tmp_path_factory.mktemp("undisturbed") / "undisturbed.duckdb")
    assert finish(warehouse) == 0
    return warehouse
