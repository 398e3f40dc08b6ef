"""Reads what the report needs. The marts are views, so each is read once; no query returns record text or a patient."""

from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter

from duckdb import DuckDBPyConnection

from longchart.errors import LongchartError
from longchart.report.exhibits import grouped, where
from longchart.report.names import described, last_part, short_names
from longchart.warehouse import Row, rows

DAYS = 14
PAPER_TABLES = (2, 3, 4, 5, 7, 8, 14)

_BY_CRITERION = "inner join seeds.review_criteria using (criterion) order by review, position"
_OF_WAREHOUSE = {
    "attrition": "from marts.attrition order by source, step",
    "section_coverage": "from marts.section_coverage order by source, task, section",
    "empty_inputs": "from marts.empty_inputs order by source, task, setting, window_hours",
    "loaded_files": """
        select source, table_name, count(*) as files, sum(row_count)::bigint as row_count, max(loaded_at) as loaded_at,
            if(count(*) = 1, min(checksum), sha256(string_agg(checksum, '' order by checksum))) as checksum,
            bool_or(is_synthetic) as is_synthetic
        from marts.loaded_files where row_count is not null group by all order by all
    """,
}
_OF_EXPERIMENTS = {
    "leaderboard": """
        select *, avg(mean) over (partition by configuration_id, metric, scorer) as mean_of_conditions
        from marts.leaderboard order by section, reference_kind
    """,
    "outcomes": """
        select configuration_id, count(*) as n_cases, count(*) filter (status = 'empty_input') as n_empty,
            count(*) filter (status = 'failed') as n_failed, count(*) filter (status = 'pending') as n_pending,
            count(*) filter (dropped_tokens > 0) as n_truncated, count(*) filter (is_cut_off) as n_cut_off
        from marts.case_results group by all
    """,
    "runs": """
        select experiment, started_at, code_version, variables, models, settings ->> '$.encoder' as encoder,
            (settings ->> '$.umls') is not null as has_umls, settings ->> '$.sample.seed' as seed
        from marts.runs order by started_at
    """,
    "run_steps": """
        select experiment, step, model, sum(items)::bigint as items, sum(seconds) as seconds,
            max(peak_memory_bytes) / 1e9 as peak_gb
        from marts.run_steps group by experiment, step, model
        order by list_position(['index', 'generate', 'score'], step), step, model
    """,
    "paper_figure_3": f"from marts.paper_figure_3 where coalesce(day_no, 0) <= {DAYS} order by setting, window_hours",
    "paper_figure_5": "from marts.paper_figure_5 order by model, approach",
    "paper_figure_7": "select * exclude (case_id) from marts.paper_figure_7",
    "paper_figure_8": f"from marts.paper_figure_8 where day_no <= {DAYS} and metric in ('average', 'rouge_l')",
    "paper_figure_9": f"from marts.paper_figure_9 where day_no <= {DAYS}",
    "diagnosis_metrics": "from marts.diagnosis_metrics where split = 'all' order by condition",
    "probe_accuracy": "from marts.probe_accuracy order by try_cast(bucket as double), bucket",
    # One point per threshold that finds a new positive, thinned to one per percent of recall.
    "curves": """
        with points as (
            select distinct configuration_id, condition, probability,
                sum(label::int) over from_top / sum(label::int) over whole as recall,
                avg(label::int) over from_top as precision, avg(label::int) over whole as prevalence
            from marts.predictions
            semi join (from results.configurations where task = 'diagnosis') using (configuration_id)
            window whole as (partition by configuration_id, condition), from_top as (whole order by probability desc)
        )
        select * exclude (probability) from points where prevalence > 0 and recall > 0
        qualify 1 = row_number() over (
            partition by configuration_id, condition, ceil(recall * 100) order by recall desc, probability desc
        )
        order by condition, recall
    """,
    "review_means": f"from marts.review_means {_BY_CRITERION}",
    "review_agreement": f"from marts.review_agreement {_BY_CRITERION}",
    "review_correlations": f"from marts.review_correlations {_BY_CRITERION}, metric, reference_kind",
} | {f"paper_table_{number}": f"from marts.paper_table_{number}" for number in PAPER_TABLES}


@dataclass
class Study:
    """One experiment's rows of each mart, from one encoder and one vocabulary."""

    name: str
    configurations: list[Row]
    marts: dict[str, list[Row]]

    @cached_property
    def encoder(self) -> str:
        """The one that the last run asked for, else the one that scored most."""
        asked = last_part(self.marts["runs"][-1]["encoder"] or "")
        used = grouped(where(self.marts["leaderboard"], metric="bertscore"), itemgetter("scorer"))
        return max(
            sorted(used), key=lambda name: (last_part(name).rpartition("@")[0] == asked, len(used[name])), default=""
        )

    @cached_property
    def vocabulary(self) -> str:
        umls = self.marts["runs"][-1]["has_umls"]
        scored = [row for row in self.marts["leaderboard"] if row["scorer"].startswith(("open-", "umls-"))]
        used = grouped([row for row in scored if row["metric"] not in ("bertscore", "average")], itemgetter("scorer"))
        return max(sorted(used), key=lambda name: (name.startswith("umls") == umls, len(used[name])), default="")

    def rows(self, mart: str, **wanted: object) -> list[Row]:
        both = f"{self.encoder} + {self.vocabulary}"
        scorers = (None, "rouge", "overlap", "label", self.encoder, self.vocabulary, both)
        return [row for row in where(self.marts[mart], **wanted) if row.get("scorer") in scorers]


def read_cohort(con: DuckDBPyConnection) -> dict[str, list[Row]]:
    return {name: rows(con, query) for name, query in _OF_WAREHOUSE.items()}


def read_studies(con: DuckDBPyConnection, experiment: str | None) -> list[Study]:
    """The latest experiment comes first."""
    current = rows(con, "from marts.configurations where is_current order by last_run_at desc, configuration_id")
    names = list(grouped(current, itemgetter("experiment")))
    if experiment is not None and experiment not in names:
        known = f"It has: {', '.join(sorted(names))}." if names else "Make one with `longchart run`."
        raise LongchartError(f"This warehouse has no experiment named '{experiment}'. {known}")
    marts = {name: rows(con, query) for name, query in _OF_EXPERIMENTS.items()} if names else {}
    short = short_names(row[name] for row in current for name in ("model", "embedder") if row[name])
    configurations = described(current, short)
    place = {one: at for at, one in enumerate(configurations)}

    def of_experiment(name: str, mart: list[Row]) -> list[Row]:
        """Rows gain their configuration's names. Those of no experiment, such as published ones, belong to all."""
        named = [
            row
            | {"model": short.get(row.get("model", ""), row.get("model"))}
            | configurations.get(row.get("configuration_id", ""), {})
            for row in mart
            if row.get("configuration_id") is None or row["configuration_id"] in place
        ]
        own = [row for row in named if row.get("experiment") in (name, None)]
        published = [
            row | {"configuration_id": None, "scorer": None, "mean": None}
            for row in named
            if row.get("published_mean") is not None and row["experiment"] not in (name, None)
        ]
        return sorted(own + published, key=lambda row: place.get(row.get("configuration_id", ""), 0))

    return [
        Study(
            name,
            where(configurations.values(), experiment=name),
            {mart: of_experiment(name, found) for mart, found in marts.items()},
        )
        for name in names
        if experiment in (None, name)
    ]


def read_comparisons(con: DuckDBPyConnection, own: Row, others: list[Row]) -> list[Row]:
    """Paired differences between a leaderboard row and a few others. Naming the pairs spares computing all of them."""
    ids = [other["configuration_id"] for other in others]
    query = f"""
        from marts.comparisons
        where configuration_id = ? and other_configuration_id in ({", ".join("?" * len(ids))})
            and section = ? and metric = ? and scorer = ?
        order by reference_kind
    """
    return (
        rows(con, query, [own["configuration_id"], *ids, *itemgetter("section", "metric", "scorer")(own)])
        if ids
        else []
    )
