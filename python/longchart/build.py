"""Runs dbt on the bundled project, and tells whether the marts are current."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from filelock import FileLock

from longchart.errors import LongchartError
from longchart.paths import PROJECT
from longchart.warehouse import Warehouse


@dataclass(frozen=True)
class Build:
    """The last build. `stale` says why its marts cannot be trusted, if they cannot."""

    build_id: str | None
    variables: dict[str, Any]
    overrides: dict[str, Any]
    stale: str | None


def build(warehouse: Warehouse, *arguments: str, variables: Mapping[str, Any] | None = None) -> None:
    """`dbt build` with any further dbt arguments."""
    dbt(warehouse, ["build", *arguments], variables)


def dbt(warehouse: Warehouse, arguments: Sequence[str], variables: Mapping[str, Any] | None = None) -> None:
    """Runs dbt in a process of its own, which takes its hold on the warehouse with it when it ends."""
    folder = warehouse.folder("dbt")
    environment = {
        "DBT_TARGET_PATH": str(folder / "target"),
        "DBT_LOG_PATH": str(folder / "logs"),
        **os.environ,
        "DBT_PROJECT_DIR": str(PROJECT),
        "DBT_PROFILES_DIR": str(PROJECT),
        "LONGCHART_WAREHOUSE": str(warehouse.path),
    }
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments]
    if variables:
        command += ["--vars", json.dumps(variables)]
    with FileLock(folder / "lock"):
        with warehouse.write():
            pass  # Waits for other programs to let go, and refuses a newer file, with a better message than dbt's.
        if subprocess.run(command, env=environment, check=False).returncode:
            raise LongchartError(f"dbt {arguments[0]} failed. Its log is in {environment['DBT_LOG_PATH']}.")


def last_build(warehouse: Warehouse) -> Build:
    """The marts are current if a whole build followed the last load, and nothing since has failed or differed."""
    builds = warehouse.sql("""
        select *, started_at < (select max(loaded_at) from raw.files) as precedes_load
        from results.builds order by started_at desc
    """)
    if not builds:
        return Build(None, {}, {}, "the marts have not been built")
    last = builds[0]
    return Build(last["build_id"], json.loads(last["variables"]), json.loads(last["overrides"]), _staleness(builds))


def ensure_built(warehouse: Warehouse, discharge_windows: Sequence[int | str] = ()) -> Build:
    """Builds again, with the last build's variables, if the marts are stale or lack a discharge window."""
    last = last_build(warehouse)
    built = last.variables.get("discharge_window_hours") or _default("discharge_window_hours")
    built = built if isinstance(built, list) else [built]
    missing = [window for window in discharge_windows if window not in built]
    if not last.stale and not missing:
        return last
    print(f"Building first: {last.stale or f'the window {missing[0]} is new'}.", file=sys.stderr)
    windows = {"discharge_window_hours": built + missing} if missing else {}
    build(warehouse, "--quiet", "--exclude-resource-type", "unit_test", variables=last.overrides | windows)
    return last_build(warehouse)


def _staleness(newest_first: list[dict[str, Any]]) -> str | None:
    for earlier in newest_first:
        if earlier["precedes_load"]:
            return "data was loaded after the last whole build"
        if not earlier["succeeded"]:
            return "a build failed or was interrupted"
        if earlier["variables"] != newest_first[0]["variables"]:
            break
        if earlier["is_whole"]:
            return None
    return "only some models were built with the current variables"


def _default(variable: str) -> Any:
    import yaml

    return yaml.safe_load((PROJECT / "dbt_project.yml").read_bytes())["vars"][variable]
