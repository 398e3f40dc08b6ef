"""`longchart load` and `longchart build`, with every dbt test, beside a bare typed load of the same files."""

import os
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

import duckdb

from benchmarks import datasets
from benchmarks.harness import Result, timed
from benchmarks.processes import longchart, new_warehouse, remove
from longchart import schema
from longchart.paths import PROJECT

BARE = "bare typed DuckDB load"
OPEN_DEMO = Path(os.environ.get("LONGCHART_OPEN_DATA", PROJECT.parent / "shared" / "data")) / "mimic3-demo"
EHRSHOT_FILES = {
    "data/ehrshot.csv": ["bigint", "bigint", "timestamp", "timestamp", *["varchar"] * 3, "double", "varchar"],
    "femr/logs/omop_dir/concept.csv": ["bigint", *["varchar"] * 4],
}


def measure(scratch: Path, mimic_scale: float = 0.1, ehrshot_scale: float = 1.0) -> Iterator[Result]:
    sets = {f"MIMIC-III at {mimic_scale:g} of full size": synthetic_mimic3(scratch, mimic_scale)}
    if OPEN_DEMO.is_dir():
        copies = max(1, round(440 * mimic_scale))  # as many chart rows as the synthetic set
        sets[f"The open demo, {copies} times"] = datasets.replicated_demo(
            scratch / f"demo-x{copies}", OPEN_DEMO, copies
        )
    for name, folder in sets.items():
        bare = _bare_load(scratch, _mimic3_files(folder))
        seconds, note = load_and_build(scratch, "mimic3", folder)
        yield Result(name, seconds, "at most 2.5x", BARE, bare, note)

    folder = datasets.synthetic_ehrshot(scratch / f"ehrshot-{ehrshot_scale:g}", ehrshot_scale)
    bare = _bare_load(scratch, {folder / name: types for name, types in EHRSHOT_FILES.items()})
    seconds, note = load_and_build(scratch, "ehrshot", folder)
    yield Result(f"EHRSHOT at {ehrshot_scale:g} of full size", seconds, "at most 3x, under 8 GB", BARE, bare, note)


def synthetic_mimic3(scratch: Path, scale: float) -> Path:
    return datasets.synthetic_mimic3(scratch / f"mimic3-{scale:g}", scale)


@cache
def load_and_build(scratch: Path, source: str, folder: Path) -> tuple[float, str]:
    warehouse = new_warehouse(scratch / "built.duckdb")
    load, build = longchart(warehouse, "load", source, folder), longchart(warehouse, "build")
    [size] = warehouse.sql("select sum(inputs) as inputs from marts.empty_inputs")
    note = (
        f"load {load.seconds:.0f} s, build {build.seconds:.0f} s, peak {max(load.peak_gb, build.peak_gb):.1f} GB, "
        f"{size['inputs']:,} inputs, file {warehouse.path.stat().st_size / 1e9:.1f} GB"
    )
    remove(warehouse)
    return load.seconds + build.seconds, note


def _mimic3_files(folder: Path) -> dict[Path, list[str]]:
    with duckdb.connect() as con:
        schema.migrate(con, Path(":memory:"))
        tables = con.execute("""
            select upper(table_name), list(data_type order by column_index) from duckdb_columns()
            where schema_name = 'raw_mimic3' group by table_name
        """)
        return {folder / f"{table}.csv.gz": types for table, types in tables.fetchall()}


def _bare_load(scratch: Path, files: dict[Path, list[str]]) -> float:
    target = new_warehouse(scratch / "bare.duckdb")

    def copy() -> None:
        with closing(duckdb.connect(target.path)) as con:
            for number, (file, types) in enumerate(files.items()):
                con.execute(f"create table t{number} ({', '.join(f'c{at} {kind}' for at, kind in enumerate(types))})")
                con.execute(f"""copy t{number} from '{file}' (header, auto_detect false, quote '"', escape '"')""")

    seconds, _ = timed(copy)
    remove(target)
    return seconds
