"""The study's models, run in memory on one patient's rows.

dbt takes far longer to start than its SQL takes on one patient. So it builds an empty warehouse, once for each version
of the project and its variables, and the SQL that it compiled is run again here.
"""

import json
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

import duckdb
from platformdirs import user_cache_path

from longchart import schema
from longchart.build import dbt
from longchart.keys import key
from longchart.paths import PROJECT
from longchart.warehouse import Warehouse, rows

SELECTION = ["+input_facts", "+input_blocks", "+input_lines", "+blocks", "prompts"]


@contextmanager
def marts_of_patient(
    warehouse: Warehouse, source: str, subject_id: int, variables: Mapping[str, Any]
) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection to the marts that an input needs, built from this patient alone."""
    compiled = _compiled(variables)
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as con:
        warehouse.limit_memory(con)
        schema.migrate(con, Path(":memory:"))
        query = """
            select table_name, bool_or(column_name = 'subject_id') from duckdb_columns()
            where schema_name = ? group by table_name
        """
        with warehouse.read() as stored:
            for table, is_by_patient in con.execute(query, [f"raw_{source}"]).fetchall():
                own = f"where subject_id = {subject_id:d}" if is_by_patient else ""
                con.register("arriving", stored.sql(f"from raw_{source}.{table} {own}").to_arrow_table())
                con.execute(f"insert into raw_{source}.{table} by name from arriving")
        con.execute("attach '{}' as empty (read_only)".format(str(compiled / "empty.duckdb").replace("'", "''")))
        for row in rows(con, "select schema_name from duckdb_schemas() where database_name = 'empty'"):
            con.execute(f"create schema if not exists {row['schema_name']}")
        for statement in json.loads((compiled / "statements.json").read_bytes()):
            con.execute(statement)
        con.execute("detach empty")
        yield con


def _compiled(variables: Mapping[str, Any]) -> Path:
    """A cached folder with the empty warehouse, for its seeds, and the statements that build the models."""
    patterns = ("dbt_project.yml", "models/**/*.*", "macros/**/*.*", "seeds/*.*")
    project = [file.read_bytes() for pattern in patterns for file in sorted(PROJECT.glob(pattern))]
    cache = user_cache_path("longchart") / "compiled"
    folder = cache / key(project, SELECTION, variables, duckdb.__version__)
    if folder.exists():
        return folder
    print("Compiling the models for these options. This is done once.", file=sys.stderr)
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as name:
        draft, target = Path(name) / "draft", Path(name) / "target"
        empty = Warehouse(Path(name) / "empty.duckdb")
        kinds = ["--resource-type", "model", "--resource-type", "seed"]
        dbt(empty, ["build", "--quiet", "--target-path", str(target), *kinds, "--select", *SELECTION], variables)
        draft.mkdir()
        (draft / "statements.json").write_text(json.dumps(list(_statements(target))))
        empty.path.rename(draft / "empty.duckdb")
        with suppress(OSError):  # Another process was quicker.
            draft.rename(folder)
    return folder


def _statements(target: Path) -> Iterator[str]:
    nodes = json.loads((target / "manifest.json").read_bytes())["nodes"]
    built = {result["unique_id"] for result in json.loads((target / "run_results.json").read_bytes())["results"]}
    parents = {name: nodes[name]["depends_on"].get("nodes", []) for name in sorted(built & nodes.keys())}
    for node in (nodes[name] for name in TopologicalSorter(parents).static_order() if name in parents):
        relation = f"{node['schema']}.{node['alias']}"
        if node["resource_type"] == "seed":
            yield f"create table {relation} as from empty.{relation}"
        elif node["resource_type"] == "model":
            yield f"create {node['config']['materialized']} {relation} as\n{node['compiled_code']}"
