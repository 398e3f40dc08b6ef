"""Creates the raw and results schemas, and migrates older warehouses."""

from pathlib import Path

import duckdb

from longchart.errors import LongchartError
from longchart.paths import PROJECT

# Migration number n brings a warehouse from version n - 1 to version n.
MIGRATIONS = sorted((PROJECT / "warehouse" / "migrations").glob("*.sql"))
RAW_TABLES = sorted((PROJECT / "warehouse" / "raw").glob("*.sql"))


def stored_version(con: duckdb.DuckDBPyConnection, path: Path) -> int:
    """The version of the results schema: 0 in a new file. Refuses a version from a later release."""
    if not con.execute("from duckdb_tables() where schema_name = 'results' and table_name = 'versions'").fetchall():
        return 0
    [(version,)] = con.execute("select max(version) from results.versions").fetchall()
    if version > len(MIGRATIONS):
        raise LongchartError(
            f"{path} was written by a newer Longchart (schema version {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade Longchart. The file was not changed."
        )
    return version


def migrate(con: duckdb.DuckDBPyConnection, path: Path) -> None:
    """Brings the warehouse to the current version, wholly or not at all."""
    version = stored_version(con, path)
    con.begin()
    for ddl in RAW_TABLES:
        con.execute(ddl.read_text())
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        con.execute(migration.read_text())
        con.execute(f"insert into results.versions values ({number}, now() at time zone 'UTC')")
    con.commit()
