"""Reads an untidy file in batches: accepts every clear spelling, and names the line of a value that has none."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

import duckdb

from longchart.load.columns import FLOATS, Positions, Spelling
from longchart.load.files import File, literal

if TYPE_CHECKING:
    import pyarrow as pa

BATCH_ROWS = 30_720


def parsed_batches(file: File, positions: Positions) -> Iterator["pa.Table"]:
    """The file's rows, with the columns' own names and types."""
    import pyarrow as pa

    rows, spelling = file.rows(), Spelling()
    times = [f"c{position}" for column, position in positions if column.type == "TIMESTAMP"]
    numbers = [f"c{position}" for column, position in positions if column.type in FLOATS]
    cleaned = ", ".join(f"{column.clean(f'c{position}')} as c{position}" for column, position in positions)
    named = ", ".join(
        (f"nullif(p{at}, 'nan')" if column.type in FLOATS else f"p{at}") + f' as "{column.name}"'
        for column, at in positions
    )
    with duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": ""}) as con:
        con.execute("set timezone = 'UTC'")
        while batch := list(islice(rows, BATCH_ROWS)):
            lines, cells = zip(*batch, strict=True)
            texts = list(zip(*cells, strict=False))  # rows may differ in their trailing empty fields
            arrays = {f"c{position}": pa.array(texts[position], pa.string()) for _, position in positions}
            con.register("unread", pa.table({"line": lines, **arrays}))
            con.execute(f"create or replace table cleaned as select line, {cleaned} from unread")
            spelling = spelling.learn(con, "cleaned", times, numbers)
            parsed = ", ".join(f"{column.parse(f'c{at}', spelling)} as p{at}" for column, at in positions)
            con.execute(f"create or replace table parsed as select *, {parsed} from cleaned")
            _check_values(con, file, positions)
            yield con.sql(f"select {named} from parsed").to_arrow_table()


def _check_values(con: duckdb.DuckDBPyConnection, file: File, positions: Positions) -> None:
    cases = []
    for column, at in positions:
        subject = f"the value in column {file.header[at]}"
        if column.not_null:
            cases.append(f"when c{at} is null then {literal(f'{subject} is empty. Fill it in.')}")
        cases.append(f"when c{at} is not null and p{at} is null then {literal(f'{subject} {column.fault}.')}")
    for line, cause in con.execute(
        f"select line, case {' '.join(cases)} end as cause from parsed where cause is not null order by line limit 1"
    ).fetchall():
        raise file.error(line, cause)
