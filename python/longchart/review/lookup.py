"""The unblinded browser's queries. Prompts are put together only for the one case that is opened."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from longchart.keys import key
from longchart.warehouse import Row, rows

PAGE_SIZE = 50
FILTERS = ("experiment", "task", "system", "case")

_LISTING = """
    with page as (
        select configuration_id, case_id, experiment, task, name, quantization, is_current, count(*) over () as total
        from results.assignments inner join marts.configurations using (configuration_id)
        where $experiment in ('', experiment) and $task in ('', task) and $system in ('', name) and (
            contains(case_id, $case) or (configuration_id, case_id) in (
                select (configuration_id, case_id) from results.generations where generation_id = $case
            )
        )
        order by is_current desc, experiment, task, case_id, name, configuration_id
        limit $limit offset $offset
    )
    select page.*, coalesce(
        (select arg_min(left(text, 160), section) from marts.outputs as outputs
        where outputs.configuration_id = page.configuration_id and outputs.case_id = page.case_id),
        (select string_agg(format('{} {:.2f}', condition, probability), ', ' order by condition)
        from results.predictions as predictions
        where predictions.configuration_id = page.configuration_id and predictions.case_id = page.case_id)
    ) as opening
    from page
    order by is_current desc, experiment, task, case_id, name, configuration_id
"""

_OF_CASE = "configuration_id = $configuration and case_id = $case"


@dataclass(frozen=True)
class Work:
    """Everything that one system did with one case. Each output has its `references` and `marks`."""

    about: Row
    outputs: list[Row]
    predictions: list[Row]
    generations: list[Row]
    raw_rows: dict[tuple[str, int], Row]


def choices(con: DuckDBPyConnection) -> dict[str, list[str]]:
    [lists] = rows(
        con,
        "select list(distinct experiment) as experiment, list(distinct task) as task, list(distinct name) as system "
        "from marts.configurations",
    )
    return {name: sorted(values or []) for name, values in lists.items()}


def listing(con: DuckDBPyConnection, filters: Mapping[str, str], page: int) -> list[Row]:
    return rows(con, _LISTING, {**filters, "limit": PAGE_SIZE, "offset": (page - 1) * PAGE_SIZE})


def work(con: DuckDBPyConnection, configuration_id: str, case_id: str, vocabulary: str) -> Work | None:
    """Marks are those made with this vocabulary, or else with one other."""
    ids = {"configuration": configuration_id, "case": case_id}
    query = f"""
        select *, input_id in (select input_id from marts.inputs) as has_input
        from marts.case_results inner join marts.configurations using (configuration_id) where {_OF_CASE}
    """
    found = rows(con, query, ids)
    if not found:
        return None
    [about] = found
    outputs = rows(con, f"from marts.outputs where {_OF_CASE} order by section", ids)
    # `all` only repeats the sections.
    outputs = [output for output in outputs if output["section"] != "all"] or outputs
    for output in outputs:
        output |= _judged(con, output["output_id"], vocabulary)
    query = f"""
        select condition, probability, value
        from results.predictions inner join results.configurations using (configuration_id)
        left join results.labels using (snapshot_id, case_id, condition)
        where {_OF_CASE} order by condition
    """
    predictions = rows(con, query, ids)
    generations = rows(con, f"from marts.generations where {_OF_CASE} order by section, part", ids)
    # After a reload, a row's number may belong to another row.
    marks = [mark for output in outputs for mark in output["marks"]] if about["has_input"] else []
    return Work(about, outputs, predictions, generations, _raw_rows(con, about["source"], marks))


def _judged(con: DuckDBPyConnection, output_id: str, vocabulary: str) -> Row:
    references = rows(con, "from marts.output_references where output_id = ? order by reference_kind desc", [output_id])
    query = """
        from marts.grounding_marks where output_id = ?
        qualify rank() over (order by vocabulary = ? desc, vocabulary) = 1 order by start_char
    """
    marks = rows(con, query, [output_id, vocabulary])
    for mark in marks:
        mark["verdict_id"] = key(
            [mark[name] for name in ("kind", "status", "source_table", "source_row_id", "hidden_row_id")]
        )
    scores = rows(
        con, "from marts.scores where output_id = ? and value is not null order by metric, scorer", [output_id]
    )
    return {"references": references, "marks": marks, "scores": scores}


def _raw_rows(con: DuckDBPyConnection, source: str, marks: Sequence[Row]) -> dict[tuple[str, int], Row]:
    wanted: dict[str, set[int]] = defaultdict(set)
    for mark in marks:
        if mark["source_table"]:
            wanted[mark["source_table"]] |= {mark["source_row_id"], mark["hidden_row_id"]} - {None}
    return {
        (table, row["row_id"]): row
        for table, ids in wanted.items()
        for row in rows(
            con,
            f"from query_table(?) where row_id in ({', '.join('?' * len(ids))})",
            [f"raw_{source}.{table}", *ids],
        )
    }
