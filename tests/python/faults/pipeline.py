"""The whole pipeline as a process that can be told to die at a given point."""

import os
import resource
import signal
import subprocess
from importlib import import_module

from longchart import LongchartError, Warehouse
from longchart.load import load
from longchart.run import run
from small_models import ENCODER


def experiment(model):
    return {
        "name": "faults",
        "tasks": {"discharge": {}, "assessment_plan": {"prior_notes": "generated"}, "diagnosis": {}},
        "models": [model],
        "approaches": ["direct", "rag"],
        "rag": {"top_k": 2, "chunk_size": 200, "chunk_overlap": 0},
        "quantization": "float32",
        "max_new_tokens": 8,
        "sample": {"cases": 3},
        "embedder": ENCODER,
        "encoder": ENCODER,
    }


def pipeline(path, files, model, fault=None, file_size_limit=None):
    """Does what a user would after a crash: loads what is missing, and runs again. Exit code 3 is a clear error."""
    os.setsid()
    import_module("longchart.run.scoring").OUTPUTS_PER_SAVE = 8
    import_module("longchart.index.retriever").TEXTS_PER_SAVE = 16
    import_module("longchart.parts").SECONDS_BETWEEN_IMPORTS = 0.5
    if fault:
        _arm(*fault)
    if file_size_limit:
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_size_limit, file_size_limit))
    warehouse = Warehouse(path)
    try:
        for source in ("mimic3", "ehrshot"):
            if not warehouse.path.exists() or not warehouse.sql("from raw.files where source = ?", [source]):
                load(warehouse, source, files / source)
        run(warehouse, experiment(model))
    except LongchartError:
        os._exit(3)


def _arm(place, nth, signal_number):
    """Signals the whole process group, as a terminal does, on the nth call of a function or the nth model built."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    calls = []

    def count():
        calls.append(None)
        if len(calls) == nth:
            os.killpg(0, signal_number)

    if place == "dbt":
        original_run = subprocess.run

        def watched(command, **options):
            if "build" not in command:
                return original_run(command, **options)
            command = [word for word in command if word != "--quiet"]
            with subprocess.Popen(command, env=options["env"], stdout=subprocess.PIPE, text=True) as process:
                for line in process.stdout:
                    if " OK created " in line:
                        count()
            return process

        subprocess.run = watched
        return
    module, _, attribute = place.partition(":")
    owner = import_module(module)
    *path, name = attribute.split(".")
    for step in path:
        owner = getattr(owner, step)
    original = getattr(owner, name)

    def wrapped(*arguments, **options):
        result = original(*arguments, **options)
        count()
        return result

    setattr(owner, name, wrapped)
