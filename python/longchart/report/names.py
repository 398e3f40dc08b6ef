"""What the report calls things. A model in a folder goes by the folder's last part, since paths must not be shared."""

import re
from collections.abc import Iterable
from operator import itemgetter

from longchart.formats import printable
from longchart.report.exhibits import grouped
from longchart.warehouse import Row

SETTINGS = {
    "combined": "Notes and tables",
    "notes_only": "Notes only",
    "tabular_only": "Tables only",
    "shuffled_tabular": "Shuffled tables",
    "no_prior": "No prior note",
    "single_day": "Previous note",
    "multi_day": "All prior notes",
    "six_hour": "Six-hour chunks",
}
METRICS = {
    "average": "Average",
    "rouge_l": "ROUGE-L",
    "bertscore": "BERTScore",
    "cui_f1": "Concept F1",
    "change_f1": "Change F1",
    "copied_share": "Copied",
    "stale_rate": "Stale",
    "unsupported_rate": "Unsupported",
    "hidden_later_rate": "Later result hidden",
    "ruled_out_rate": "Ruled out",
    "auroc": "AUROC",
    "auprc": "AUPRC",
    "accuracy": "Accuracy",
    "f1": "F1",
    "macro_f1": "Macro F1",
}
_TITLES = (
    SETTINGS
    | METRICS
    | {"discharge": "Discharge summaries", "assessment_plan": "Assessment and Plan"}
    | {"temporal_probe": "Temporal probes", "rag": "RAG", "all": "Whole summary"}
    | {"mimic3": "MIMIC-III", "mimic4": "MIMIC-IV", "ehrshot": "EHRSHOT", "meds": "MEDS"}
    | {"pancan": "Pancreatic cancer", "acutemi": "Acute MI", "celiac": "Celiac disease"}
)
_DETAILS = (
    "{prompt_style} prompt",
    "top {top_k} of {chunk_size}/{chunk_overlap}",
    "{query} query",
    "by {passage_order}",
    "{embedder}",
    "{quantization}",
    "{backend}",
)


def titled(value: object) -> str:
    """The words for one of the warehouse's own values."""
    return "" if value is None else _TITLES.get(str(value), str(value).replace("_", " ").capitalize())


def last_part(name: str) -> str:
    return printable(re.split(r"[/\\]", name.rstrip("/\\"))[-1])


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Each name's last part, numbered where two would be the same."""
    groups = grouped(({"name": name} for name in sorted(set(names))), lambda row: last_part(row["name"]))
    return {
        row["name"]: short if len(group) == 1 else f"{short} #{number}"
        for short, group in groups.items()
        for number, row in enumerate(group, start=1)
    }


def scorer_name(scorer: str) -> str:
    return " + ".join(map(last_part, scorer.split(" + ")))


def view(row: Row) -> str:
    """The input that a configuration reads."""
    words = [titled(row["setting"])]
    if row["task"] in ("discharge", "temporal_probe"):
        words.append(f"{row['window_hours']} h" if row["window_hours"] else "whole stay")
    return ", ".join(words + ["generated"] * (row.get("prior_notes") == "generated"))


def described(configurations: list[Row], short: dict[str, str]) -> dict[str, Row]:
    """Configurations by id, in reading order, each with a `method`, `view` and `name` that tell it from the others."""
    rows = [row | {name: short.get(row[name]) for name in ("model", "embedder")} for row in configurations]
    for peers in grouped(rows, itemgetter("experiment", "task", "model", "approach")).values():
        varying = [detail for detail in _DETAILS if len({detail.format_map(row) for row in peers}) > 1]
        for row in peers:
            row["is_baseline"] = row["approach"] == "baseline"
            row["method"] = ", ".join([titled(row["approach"]), *(detail.format_map(row) for detail in varying)])
            row["view"] = "" if row["task"] == "diagnosis" or row["model"] == "copy_yesterday" else view(row)
            if row["is_baseline"]:
                row["model"] = titled(row["model"])
            row["system"] = row["model"] if row["is_baseline"] else f"{row['model']} · {row['method']}"
            row["name"] = " · ".join(filter(None, (row["system"], row["view"])))
    order = list(SETTINGS)
    rows.sort(key=lambda row: (order.index(row["setting"]), row["window_hours"] or 1e9, row["view"], row["system"]))
    return {row["configuration_id"]: row for row in rows}
