"""A run's private copy of what it still has to work on. With it, no step needs the warehouse while it computes."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import duckdb

from longchart.parts import Parts
from longchart.record import BLOCKS_QUERY, Block
from longchart.score import Scorers
from longchart.warehouse import Parameters, Row, Warehouse, rows


class Desk:
    """Tables in memory: todo, labels, layout, blocks, calls and outputs for generating, and more for scoring."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._con = duckdb.connect(config={"autoinstall_known_extensions": False})
        warehouse.limit_memory(self._con)

    def fill(self, con: duckdb.DuckDBPyConnection, parts: Parts, scorers: Scorers | None) -> None:
        """Copies from a warehouse connection that holds a plan's temporary tables."""
        stored = parts.with_waiting
        con.execute(f"""
            create temp table todo as
            select configuration_id, case_id, input_id, day_no
            from assignments inner join planned using (configuration_id) inner join sampled using (case_id)
            anti join {stored("outputs")} using (configuration_id, case_id)
            anti join {stored("predictions")} using (configuration_id, case_id)
            where model_key is not null and not is_empty;

            create temp table wanted as select distinct input_id from todo;
            create temp table unfinished as select configuration_id, case_id, input_id from todo
        """)
        tables = {"assignments": "from assignments", "todo": "from todo"}
        if rows(con, "from todo limit 1"):
            tables |= _generation_tables(con, parts)
        if scorers:
            tables |= _scoring_tables(con, parts, scorers)
        # Earlier outputs are needed to be scored, or to stand in for prior notes.
        tables["outputs"] = f"""
            from {stored("outputs")} semi join (
                select configuration_id, case_id from unfinished
                union select configuration_id, case_id from assignments semi join todo using (configuration_id)
                    where starts_with(case_id, 'assessment_plan')
            ) using (configuration_id, case_id)
        """
        for name, query in tables.items():
            self._con.register("arriving", con.sql(query).to_arrow_reader(100_000))
            self._con.execute(f"create table {name} as from arriving")

    def sql(self, query: str, parameters: Parameters = ()) -> list[Row]:
        return rows(self._con, query, parameters)

    def lookup(self, table: str, column: str, values: Collection[str], order: str = "") -> dict[str, list[Row]]:
        """The rows of a table or subquery whose column has one of the values, grouped by it."""
        query = f"from {table} where {column} in (select unnest(?::varchar[])) {order and f'order by {order}'}"
        found = defaultdict(list)
        for row in self.sql(query, [list(values)]):
            found[row[column]].append(row)
        return found

    def records(self, input_ids: Collection[str]) -> dict[str, list[tuple[Block, str | None]]]:
        """Each input's blocks. A prior note comes with the case, if any, that is about writing that day's note."""
        layouts = self.lookup("layout", "input_id", input_ids, "position")
        texts = self.lookup(
            "blocks", "block_hash", {row["block_hash"] for layout in layouts.values() for row in layout}
        )
        return {
            input_id: [(Block.from_row(row | texts[row["block_hash"]][0]), row["prior_case_id"]) for row in layout]
            for input_id, layout in layouts.items()
        }

    def add_outputs(self, outputs: Sequence[Row]) -> None:
        import pyarrow as pa

        if outputs:
            self._con.register("arriving", pa.Table.from_pylist(outputs))
            self._con.execute("insert into outputs by name from arriving")

    def close(self) -> None:
        self._con.close()


def _generation_tables(con: duckdb.DuckDBPyConnection, parts: Parts) -> dict[str, str]:
    con.execute(f"""
        create temp table layout as
        select blocks.*, earlier.case_id as prior_case_id
        from ({BLOCKS_QUERY}) as blocks
        inner join sampled_inputs using (input_id)
        inner join sampled using (case_id)
        left join sampled as earlier
            on earlier.task = 'assessment_plan' and earlier.source = sampled.source
            and earlier.encounter_id = sampled.encounter_id and earlier.cutoff_at::date = blocks.note_time::date
    """)
    return {
        "layout": "from layout",
        "blocks": "from marts.blocks semi join layout using (block_hash)",
        "labels": "select case_id, condition, question from marts.labels semi join todo using (case_id)",
        "calls": f"""
            select call_id, output, probability from {parts.with_waiting("calls")} semi join planned using (model_key)
        """,
    }


def _scoring_tables(con: duckdb.DuckDBPyConnection, parts: Parts, scorers: Scorers) -> dict[str, str]:
    stored = parts.with_waiting
    con.execute(
        f"""
        create temp table scored as select distinct output_id from {stored("scores")}
        where encoder = ? and vocabulary = ?
        """,
        [scorers.encoder_name, scorers.vocabulary_name],
    )
    con.execute(
        f"create temp table grounded as select output_id from {stored('groundings')} where vocabulary = ?",
        [scorers.vocabulary_name],
    )
    con.execute(f"""
        insert into unfinished
        select distinct configuration_id, case_id, input_id
        from {stored("outputs")} inner join assignments using (configuration_id, case_id)
        where output_id not in (from grounded)
            or output_id not in (from scored)
            and (case_id, section) in (select (case_id, section) from marts.reference_texts)
    """)
    has_work = bool(rows(con, "from unfinished limit 1"))
    return {
        "scored": "from scored",
        "grounded": "from grounded",
        "reference_texts": "from marts.reference_texts semi join unfinished using (case_id)",
        "prior_plans": "from marts.prior_plans semi join unfinished using (case_id)",
        "facts": f"""
            from marts.input_facts where {has_work} and input_id in (
                select input_id from unfinished inner join planned using (configuration_id)
                where task in ('discharge', 'assessment_plan')
            )
        """,
    }
