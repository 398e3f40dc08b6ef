"""The sections around the scores: clinicians' ratings, the cohort, cost and provenance."""

import json
from datetime import timedelta
from operator import itemgetter

from longchart.report import draw
from longchart.report.exhibits import Estimate, Exhibit, Figure, Section, Table, grouped, shown
from longchart.report.marts import Study
from longchart.report.names import last_part, scorer_name, titled, view
from longchart.warehouse import Row


def reviews(study: Study) -> Section:
    exhibits: list[Exhibit] = []
    for review, means in grouped(study.rows("review_means"), itemgetter("review")).items():
        marks = [row | {"panel": "", "label": row["title"], "series": row["name"]} for row in means]
        ratings = [
            {"Criterion": row["title"], "Configuration": row["name"], "n": row["n"], "Rating": Estimate.of(row)}
            for row in sorted(means, key=itemgetter("position"))
        ]
        agreement = [
            {"Criterion": row["title"], "n": row["n"], "Weighted kappa": row["weighted_kappa"]}
            for row in study.rows("review_agreement", review=review)
        ]
        by_metric = grouped(study.rows("review_correlations", review=review), itemgetter("metric", "reference_kind"))
        correlations = [
            {"Metric": titled(metric) + " (billed)" * (kind == "billed"), "n": max(row["n"] for row in rows)}
            | {row["title"]: row["spearman"] for row in rows}
            for (metric, kind), rows in by_metric.items()
        ]
        exhibits += [
            Figure(f"Ratings in {review}", "Higher is better.", draw.dots(marks, "Mean rating", limits=(1, 5))),
            Table(f"Mean ratings in {review}", "On a scale from 1 to 5.", ratings, folded=True),
            Table(f"Agreement between raters in {review}", "0 is chance and 1 is full agreement.", agreement),
            Table(f"Ratings against metrics in {review}", "Spearman's rank correlation.", correlations),
        ]
    return Section(
        "Blinded review", "Raters scored pairs of outputs without knowing which system wrote them.", exhibits
    )


def provenance(study: Study) -> Section:
    runs = study.rows("runs")
    steps = [
        {"Step": titled(row["step"]), "Model": last_part(row["model"] or ""), "Items": row["items"]}
        | {"Time (h:mm:ss)": timedelta(seconds=round(row["seconds"])), "Peak memory (GB)": row["peak_gb"]}
        for row in study.rows("run_steps")
    ]
    details = {"Model": "model", "Revision": "model_revision", "Back end": "backend", "Precision": "quantization"}
    details |= {"Context tokens": "context_tokens", "Output tokens": "max_new_tokens"}
    used = {itemgetter(*details.values())(row) for row in study.configurations if row["backend"]}
    models = [dict(zip(details, values, strict=True)) for values in sorted(used, key=str)]
    for model in models:
        model["Revision"] = (model["Revision"] or "")[:12]
    # A hub revision is a commit of 40 digits. A folder's is a shorter digest, and its name is a path.
    hub_ids = {name for run in runs for name, revision in json.loads(run["models"]).items() if len(revision) == 40}
    facts = {
        "Runs": shown(len(runs)),
        "Last run (UTC)": f"{runs[-1]['started_at']:%Y-%m-%d %H:%M}",
        "Longchart": ", ".join(dict.fromkeys(run["code_version"] for run in runs)),
        "Sample seed": runs[-1]["seed"],
        "Embedder": ", ".join(sorted({row["embedder"] for row in study.configurations if row["embedder"]})),
        "From the model hub": ", ".join(sorted(hub_ids)),
        "BERTScore encoder": scorer_name(study.encoder),
        "Vocabulary": study.vocabulary,
    }
    variables = json.loads(runs[-1]["variables"] or "{}")
    exhibits: list[Exhibit] = [
        Table("Time and memory", "Over all runs. Answers that were already stored cost nothing.", steps),
        Table("Models", "As they ran.", models),
        Table(
            "Code and scorers",
            "The digest after the version changes with any edit to the Python or SQL.",
            [{"Item": name, "Value": value} for name, value in facts.items() if value],
        ),
        Table(
            "Rules",
            "The dbt variables of the last run's build.",
            [{"Variable": name, "Value": json.dumps(value)} for name, value in variables.items()],
            folded=True,
        ),
    ]
    return Section("Cost and provenance", "", exhibits)


def cohort(marts: dict[str, list[Row]]) -> Section:
    attrition = [
        {"Source": titled(row["source"]), "Rule": row["rule"], "Left": row["admissions"], "Patients": row["patients"]}
        for row in marts["attrition"]
    ]
    coverage = [
        {"Source": titled(row["source"]), "Section": titled(row["section"]), "Cases": row["cases"]}
        | {"With a note": row["notes"], "With the section": row["found"]}
        for row in marts["section_coverage"]
    ]
    empty = [
        {"Source": titled(row["source"]), "Task": titled(row["task"]), "Input": view(row)}
        | {"Inputs": row["inputs"], "Empty": row["empty_inputs"]}
        for row in marts["empty_inputs"]
    ]
    files = [
        {"Source": titled(row["source"]) + " (synthetic)" * bool(row["is_synthetic"]), "Table": row["table_name"]}
        | {"Rows": row["row_count"], "Loaded": f"{row['loaded_at']:%Y-%m-%d}", "Checksum": (row["checksum"] or "")[:12]}
        for row in marts["loaded_files"]
    ]
    exhibits: list[Exhibit] = [
        Table("Attrition", "Admissions, or prediction times for diagnosis, left after each rule.", attrition),
        Table("Reference sections found", "A case is scored only on the sections found.", coverage, folded=True),
        Table("Empty inputs", "These are never sent to a model.", empty, folded=True),
        Table("Loaded tables", "The first digits of each file's checksum.", files, folded=True),
    ]
    lead = "The data as last loaded and built. An experiment may use a sample of it, or predate it."
    return Section("Cohort", lead, exhibits)
