"""Lets plain `dbt build` start from a missing, empty or older warehouse. Named in profiles.yml."""

from pathlib import Path

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from longchart.warehouse import Warehouse


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        assert self.creds is not None
        Warehouse(Path(self.creds.path)).prepare(conn)
