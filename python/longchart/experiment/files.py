"""Reads an experiment from a preset or a YAML file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from longchart.errors import LongchartError
from longchart.experiment.spec import Experiment

PRESETS = {file.stem: file for file in sorted(Path(__file__).with_name("presets").glob("*.yml"))}
MAX_BYTES = 100_000


def read_experiment(source: str | Path | Mapping[str, Any] | Experiment, **overrides: Any) -> Experiment:
    """Takes a preset's name, a file or a dictionary. An override replaces that key; `sample` is merged."""
    if isinstance(source, Experiment):
        experiment = source
    elif isinstance(source, Mapping):
        experiment = _validate(source, "The experiment")
    else:
        experiment = _read_file(PRESETS.get(str(source), Path(source).expanduser()))
    overrides = {name: value for name, value in overrides.items() if value is not None}
    if "sample" in overrides:
        overrides["sample"] = dict(experiment.sample) | overrides["sample"]
    return _validate(dict(experiment) | overrides, "The options") if overrides else experiment


def _read_file(file: Path) -> Experiment:
    if not file.is_file():
        raise LongchartError(f"'{file}' is neither a file nor a preset ({', '.join(PRESETS)}).")
    if file.stat().st_size > MAX_BYTES:
        raise LongchartError(f"{file} is larger than the {MAX_BYTES:,} bytes that an experiment file may have.")
    try:
        with file.open("rb") as stream:
            given = yaml.load(stream, _StrictLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise LongchartError(f"{file} is not valid YAML (save it as UTF-8, indented by spaces): {error}") from error
    if not isinstance(given, dict):
        raise LongchartError(f"{file} must hold keys such as `name`, `tasks` and `models`.")
    experiment = _validate({"name": file.stem} | given, str(file))
    # Paths in a file are relative to that file.
    systems = {name: file.parent / path.expanduser() for name, path in experiment.systems.items()}
    umls = experiment.umls and file.parent / experiment.umls.expanduser()
    return experiment.model_copy(update={"systems": systems, "umls": umls})


def _validate(given: Mapping[str, Any], origin: str) -> Experiment:
    try:
        return Experiment.model_validate(dict(given))
    except ValidationError as error:
        problems = []
        for problem in error.errors()[:10]:
            place = ".".join(step for step in problem["loc"] if isinstance(step, str) and step.isidentifier())
            value = f" (got '{problem['input']}')" if isinstance(problem["input"], str | int | float) else ""
            problems.append(f"{place or 'top level'}: {problem['msg'].removeprefix('Value error, ')}{value}")
        raise LongchartError(f"{origin}: " + "\n  ".join(problems)) from error


class _StrictLoader(yaml.SafeLoader):
    """YAML lets the second of two equal keys silently win."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for name, _ in node.value:
            if isinstance(name, yaml.ScalarNode):
                if name.value.lower() in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{name.value}' is given twice", problem_mark=name.start_mark)
                seen.add(name.value.lower())
        return super().construct_mapping(node, deep)
