"""Queries that people type or ask for."""

from typing import Any

import duckdb

from longchart.errors import LongchartError
from longchart.parts import Parts
from longchart.warehouse import Row, Warehouse


def query(warehouse: Warehouse, text: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    """Column names and rows of a read-only query. Tables in `marts` need no prefix."""
    import_waiting(warehouse)
    with warehouse.read() as con:
        try:
            if con.execute("from duckdb_schemas() where schema_name = 'marts'").fetchall():
                con.execute("set search_path = 'marts'")
            if any(statement.type.name not in ("SELECT", "EXPLAIN") for statement in con.extract_statements(text)):
                raise LongchartError("Only queries can be run here: `longchart sql` is read-only.")
            result = con.execute(text)
            return [column[0] for column in result.description], result.fetchall()
        except duckdb.Error as error:
            raise LongchartError(str(error)) from error


def import_waiting(warehouse: Warehouse) -> None:
    """Takes in results that a run had to leave beside the warehouse, if there are any and the file is free."""
    if any(warehouse.beside.glob("parts/*.part")):
        Parts(warehouse).absorb()


def headline(warehouse: Warehouse, experiment: str) -> dict[str, list[Row]]:
    """An experiment's leaderboard in brief: per task and reference, a row for each system, best first."""
    rows = warehouse.sql(
        """
        with means as (
            select
                task || if(scorer = 'label' or reference_kind = 'note', '', ', against billed diagnoses') as title,
                configuration_id, name, quantization, metric, avg(mean) as mean, max(n) as n,
                max(n_empty) as empty, max(n_failed) as failed, max(n_truncated) as truncated
            from marts.leaderboard
            where experiment = ? and reference_kind <> 'input' and metric not in ('change_f1', 'copied_share')
                and (section in ('all', 'assessment_plan') or reference_kind = 'billed')
            group by all
        ),
        systems as (
            select title, name as system, quantization, max(n) as n, map(list(metric), list(mean)) as means,
                empty, failed, truncated
            from means group by title, configuration_id, name, quantization, empty, failed, truncated
        )
        from systems
        order by title, coalesce(means['average'], means['rouge_l'], means['auroc'], means['accuracy']) desc, system
        """,
        [experiment],
    )
    tables: dict[str, list[Row]] = {}
    for row in rows:
        means = row["means"]
        metrics = ["accuracy", "f1", "auroc"] if "accuracy" in means else ["rouge_l", "bertscore", "cui_f1", "average"]
        tables.setdefault(row["title"], []).append(
            {name: row[name] for name in ("system", "quantization", "n")}
            | {metric: means.get(metric) for metric in metrics}
            | {name: row[name] for name in ("empty", "failed", "truncated")}
        )
    return tables


def caveats(warehouse: Warehouse, experiment: str) -> list[str]:
    """What a reader must know before comparing an experiment's scores with anyone else's."""
    [facts] = warehouse.sql(
        """
        select bool_or(is_synthetic) as synthetic, bool_or(metric = 'cui_f1' and scorer like 'open%') as open_list
        from marts.leaderboard where experiment = ?
        """,
        [experiment],
    )
    texts = {
        "synthetic": "The data is synthetic: these scores show the machinery, not clinical quality.",
        "open_list": "Concepts come from the bundled open list, not UMLS, so cui_f1 is not the paper's.",
    }
    return [text for name, text in texts.items() if facts[name]]


def unnamed_share(warehouse: Warehouse, source: str) -> float | None:
    """The share of a coded source's events whose code has no description. None for other sources."""
    if source not in ("ehrshot", "meds"):
        return None
    query = f"""
        select avg((description is null)::int) as share
        from raw_{source}.events left join raw_{source}.codes using (code)
    """
    return warehouse.sql(query)[0]["share"]
