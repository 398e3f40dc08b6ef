"""Reads one input from the marts."""

from duckdb import DuckDBPyConnection

from longchart.record import BLOCKS_QUERY
from longchart.warehouse import Row, rows


def read_blocks(con: DuckDBPyConnection, input_id: str) -> list[Row]:
    """An input's rows of BLOCKS_QUERY in order, each with its text."""
    layout = rows(con, f"with wanted as (select ? as input_id) from ({BLOCKS_QUERY}) order by position", [input_id])
    query = "select block_hash, text from marts.blocks where block_hash in ?"
    texts = dict(con.execute(query, [[row["block_hash"] for row in layout]]).fetchall()) if layout else {}
    return [row | {"text": texts[row["block_hash"]]} for row in layout]
