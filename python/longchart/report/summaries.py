"""The sections on the tasks that write text: discharge summaries, and Assessment and Plan."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from longchart.report import draw
from longchart.report.contests import Contest
from longchart.report.exhibits import Estimate, Exhibit, Figure, Section, Table, grouped, where
from longchart.report.findings import paired_table, reference
from longchart.report.marts import DAYS, Study
from longchart.report.names import METRICS, SETTINGS, titled, view
from longchart.warehouse import Row

_SCORES = ("average", "rouge_l", "bertscore", "cui_f1")
_GROUNDING = ("stale_rate", "unsupported_rate", "ruled_out_rate", "hidden_later_rate")
_LEADS = {
    "discharge": "The model writes the diagnosis, hospital course and instructions from the end of a stay. "
    "The baseline, Extract, copies from the input and uses no model.",
    "assessment_plan": "The model writes each day's Assessment and Plan. Scores are averaged within an admission "
    "first. The baseline, Copy yesterday, repeats the previous note's.",
}


def summaries(study: Study, contest: Contest) -> Section:
    board = study.rows("leaderboard", task=contest.task)
    main = where(board, section=contest.best["section"], reference_kind=contest.best["reference_kind"])
    note = f"Against {reference(contest.best)}, best first. Average is the mean of the other three."
    exhibits: list[Exhibit] = [
        _overview(contest, where(main, metric=contest.best["metric"])),
        scores_table("Leaderboard", note, contest, main, _SCORES),
        paired_table(contest),
        *(_discharge(contest, board, main) if contest.task == "discharge" else _by_day(study, contest, main)),
        _grounding(contest, board),
        *_lengths(study, contest.task),
        outcomes(study, contest),
    ]
    return Section(titled(contest.task), _LEADS[contest.task], exhibits)


def scores_table(title: str, note: str, contest: Contest, rows: list[Row], metrics: Sequence[str]) -> Table:
    """A row per configuration in the order of the ranking, and a column per metric."""
    found = grouped((row for row in rows if row["metric"] in metrics), itemgetter("configuration_id"))
    groups = [found[row["configuration_id"]] for row in contest.ranking if row["configuration_id"] in found]
    cells = [
        {"System": group[0]["system"], "Input": group[0]["view"], "n": max(row["n"] for row in group)}
        | {METRICS[name]: Estimate.of(next(iter(where(group, metric=name)), None)) for name in metrics}
        for group in groups
    ]
    return Table(title, note, cells, muted=[group[0]["is_baseline"] for group in groups])


def outcomes(study: Study, contest: Contest) -> Table:
    counts = {"Cases": "n_cases", "Empty input": "n_empty", "Failed": "n_failed", "Pending": "n_pending"}
    counts |= {"Input truncated": "n_truncated", "Output cut off": "n_cut_off"}
    rows = [
        {"System": row["system"], "Input": row["view"]} | {title: row[name] for title, name in counts.items()}
        for row in study.rows("outcomes", task=contest.task, is_baseline=False)
    ]
    return Table("What became of each case", "Empty, failed and pending cases are in no mean.", rows, folded=True)


def _overview(contest: Contest, rows: list[Row]) -> Figure:
    models = where(rows, is_baseline=False)
    crowded = len({row["method"] for row in models}) > 4
    marks = [
        row
        | {"panel": row["model"]}
        | ({"label": f"{row['view']} · {row['method']}", "series": ""} if crowded else {})
        | ({} if crowded else {"label": row["view"], "series": row["method"]})
        for row in models
    ]
    baseline = contest.baseline
    line = (f"Strongest baseline: {baseline['name']}", baseline["mean"]) if baseline else None
    svg = draw.dots(marks, f"{METRICS[contest.best['metric']]} score", line)
    return Figure("Score by input and approach", f"Against {reference(contest.best)}.", svg)


def _discharge(contest: Contest, board: list[Row], main: list[Row]) -> Iterator[Exhibit]:
    direct = [row for row in main if row["method"] in ("Direct", "Baseline")]
    marks = [
        row | {"panel": METRICS[metric], "label": row["view"], "series": row["model"]}
        for metric in _SCORES[1:]
        for row in where(direct, metric=metric)
    ]
    if len({row["view"] for row in direct}) > 1:
        yield Figure(
            "Each metric by modality and window", "Direct generation.", draw.dots(marks, "Score", same_x=False)
        )
    for (section, kind), rows in grouped(board, itemgetter("section", "reference_kind")).items():
        if kind != "input" and rows[0] not in main:
            title = "Billed diagnoses" if kind == "billed" else f"{titled(section)} section"
            table = scores_table(title, f"Against {reference(rows[0])}.", contest, rows, _SCORES)
            table.folded = True
            yield table


def _by_day(study: Study, contest: Contest, main: list[Row]) -> Iterator[Exhibit]:
    note = (
        "Overlap rewards copying. Change F1 counts only the problems added or dropped since the previous note, so "
        "copying it scores 0. Copied is the share of the output taken from that note."
    )
    yield scores_table("What changed since yesterday", note, contest, main, ("change_f1", "copied_share"))
    days = study.rows("paper_figure_8", metric=contest.best["metric"])
    marks = [row | {"panel": row["system"], "series": row["view"]} for row in where(days, is_baseline=False)]
    marks += [
        row | {"panel": panel, "series": row["name"]}
        for panel in grouped(marks, itemgetter("panel"))
        for row in where(days, is_baseline=True)
    ]
    marks = [row | {"x": row["day_no"]} for row in sorted(marks, key=itemgetter("panel"))]
    svg = draw.lines(marks, "Note day", f"{METRICS[contest.best['metric']]} score")
    yield Figure("Score by day", f"Up to day {DAYS}. Fewer patients remain on later days.", svg)
    best = contest.best_of_each_model
    marks = [
        {
            "panel": row["name"],
            "series": titled(fate),
            "x": row["day_no"],
            "mean": row[f"concepts_{fate}"] or 0,
            "colour": colour,
        }
        for fate, colour in (("kept", draw.BLUE), ("missed", "#c4cad4"), ("invented", draw.RED))
        for row in study.rows("paper_figure_9")
        if row["configuration_id"] in best
    ]
    note = (
        "Each model's best configuration. Missed concepts are only in the reference, invented ones only in the output."
    )
    yield Figure("Concepts kept, missed and invented", note, draw.stacks(marks, "Note day", "Concepts per note"))


def _grounding(contest: Contest, board: list[Row]) -> Table:
    note = (
        "Outputs against their own input; lower is better. Stale: values and drugs that a later entry replaces. "
        "Unsupported: those not in the input. Ruled out: affirmed problems that the record last denied. "
        "Later result hidden is no fault of the model: the abnormal filter kept a newer value from it."
    )
    rows = [row for row in board if row["section"] in ("all", "assessment_plan")]
    return scores_table("Grounding in the record", note, contest, rows, _GROUNDING)


def _lengths(study: Study, task: str) -> Iterator[Exhibit]:
    marks = [
        row | {"panel": row["model"], "series": titled(row["approach"]), "x": row["up_to_tokens"]}
        for row in study.rows("paper_figure_5", task=task)
    ]
    svg = draw.lines(marks, "Input tokens, up to", "Average score", doubling=True)
    yield Figure("Score against input length", "Length before retrieval or truncation, over all inputs.", svg)
    correlations = [
        {"Model": model, "Approach": approach, "Correlation": rows[0]["correlation"]}
        for (model, approach), rows in grouped(marks, itemgetter("model", "series")).items()
    ]
    yield Table("Correlation of score and input length", "Pearson's, over cases.", correlations, folded=True)
    order = list(SETTINGS)
    lengths = [
        row | {"panel": "", "label": view(row), "series": row["model"], "mean": row["mean_tokens"]}
        for row in sorted(
            study.rows("paper_figure_3", task=task), key=lambda row: (row["model"], order.index(row["setting"]))
        )
    ]
    if task == "discharge":
        lengths += [
            rows[0]
            | {
                "series": "Paper (not directly comparable)",
                "mean": rows[0]["published_mean_tokens"],
                "is_baseline": True,
            }
            for rows in grouped(lengths, itemgetter("label")).values()
            if rows[0]["published_mean_tokens"]
        ]
        svg = draw.dots(lengths, "Mean input tokens", limits=(0, max((row["mean"] for row in lengths), default=0)))
    else:
        days = [row | {"panel": row["model"], "series": row["label"], "x": row["day_no"]} for row in lengths]
        svg = draw.lines([row for row in days if row["x"]], "Note day", "Mean input tokens")
    yield Figure("Input length", "In each model's own tokens, before retrieval or truncation.", svg)
