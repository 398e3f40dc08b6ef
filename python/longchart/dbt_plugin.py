"""Lets plain `dbt build` start from a missing, empty or older warehouse, and record lineage. Named in profiles.yml."""

import json
from pathlib import Path

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from longchart.warehouse import Warehouse


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        assert self.creds is not None
        Warehouse(Path(self.creds.path)).prepare(conn)
        conn.execute("""
            create schema if not exists lineage;
            create table if not exists lineage.edges (
                relation varchar, column_name varchar, from_relation varchar, from_column varchar, kind varchar
            )
        """)
        if not conn.execute("from duckdb_functions() where function_name = 'column_edges'").fetchall():
            conn.create_function("column_edges", _column_edges)


def _column_edges(sql: str, parents: str) -> list[list[str]]:
    """The SQL function that macros/column_lineage.sql calls."""
    from longchart.audit.column_origins import column_edges

    return column_edges(sql, json.loads(parents))  # type: ignore[return-value]
