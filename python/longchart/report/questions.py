"""The sections on the tasks that ask yes or no: diagnosis, and temporal probes."""

from operator import itemgetter

from longchart.report import draw
from longchart.report.contests import Contest
from longchart.report.exhibits import Estimate, Exhibit, Figure, Section, Table, grouped, where
from longchart.report.findings import paired_table
from longchart.report.marts import Study
from longchart.report.names import METRICS, titled
from longchart.report.summaries import outcomes
from longchart.warehouse import Row


def diagnosis(study: Study, contest: Contest) -> Section:
    marks = [
        row | {"panel": row["model"], "label": titled(row["reference_kind"]), "series": row["method"]}
        for row in study.rows("leaderboard", task="diagnosis", metric="auroc", is_baseline=False)
    ]
    curves = [
        row | {"panel": titled(row["condition"]), "series": row["name"]}
        for row in study.rows("curves", is_baseline=False)
    ]
    if len({row["series"] for row in curves}) > 6:
        best = contest.best_of_each_model
        curves = [row for row in curves if row["configuration_id"] in best]
    exhibits: list[Exhibit] = [
        Figure(
            "AUROC by condition",
            "A condition with only positive or only negative cases has no AUROC.",
            draw.dots(marks, "AUROC", ("Chance", 0.5), (0, 1)),
        ),
        _conditions(study, contest),
        Figure("Precision and recall", "With many configurations, each model's best.", draw.curves(curves)),
        paired_table(contest),
        _lengths(study),
        outcomes(study, contest),
    ]
    lead = (
        "The model says whether a patient will be newly diagnosed with a condition. Most are not, so always answering "
        "no has a high accuracy; configurations are ranked by AUROC."
    )
    return Section("Diagnosis", lead, exhibits)


def probes(study: Study, contest: Contest) -> Section:
    def curve(breakdown: str, scale: int) -> list[Row]:
        return [
            row
            | {"panel": f"{row['model']} · {row['view']}", "series": row["method"]}
            | {"x": round(float(row["bucket"]) * scale)}
            for row in sorted(
                study.rows("probe_accuracy", breakdown=breakdown, is_baseline=False), key=itemgetter("model")
            )
        ]

    exhibits: list[Exhibit] = [
        Figure(
            "Accuracy by position of the evidence",
            "Only questions whose evidence reached the prompt. A dip in the centre is lost-in-the-middle.",
            draw.lines(
                curve("position", 100), "Position of the evidence in the record that the model saw (%)", "Accuracy", 0.5
            ),
        ),
        _accuracies(study, contest, "Accuracy by kind of question", "Best first.", "kind"),
        Figure(
            "Accuracy by input length",
            "Length before retrieval or truncation.",
            draw.lines(curve("input_tokens", 1), "Input tokens, up to", "Accuracy", 0.5, doubling=True),
        ),
        _accuracies(
            study, contest, "Evidence that reached the prompt", "Retrieval and truncation can lose it.", "evidence"
        ),
        paired_table(contest),
        outcomes(study, contest),
    ]
    lead = (
        "Questions with exact answers: which event came first, whether a value rose, which value is the latest, and "
        "how long lay between two events. Shuffled tables are the control, on which a model should be at chance."
    )
    return Section("Temporal probes", lead, exhibits)


def _conditions(study: Study, contest: Contest) -> Table:
    place = {row["configuration_id"]: at for at, row in enumerate(contest.ranking)}
    found = study.rows("diagnosis_metrics")
    always_no = {row["condition"]: row["accuracy"] for row in where(found, is_baseline=True, model="Always no")}

    def estimate(row: Row, name: str) -> Estimate | None:
        return None if row[name] is None else Estimate(row[name], row[f"{name}_low"], row[f"{name}_high"])

    rows = [
        {"Condition": titled(row["condition"]), "System": row["system"], "n": row["n"], "Positive": row["positives"]}
        | {METRICS[name]: estimate(row, name) for name in ("auroc", "auprc", "f1", "accuracy")}
        | {"Always no": always_no.get(row["condition"])}
        for row in sorted(found, key=lambda row: (row["condition"], place.get(row["configuration_id"], len(place))))
        if not row["is_baseline"]
    ]
    return Table("Results by condition", "The last column is the accuracy of always answering no.", rows)


def _accuracies(study: Study, contest: Contest, title: str, note: str, breakdown: str) -> Table:
    found = grouped(study.rows("probe_accuracy", breakdown=breakdown), itemgetter("configuration_id"))
    rows = []
    for overall in where(contest.ranking, is_baseline=False):
        row = {"System": overall["system"], "Input": overall["view"], "n": overall["n"]}
        if breakdown == "kind":
            row["All"] = Estimate.of(overall)
        else:
            row |= {"Survived": 0, "Lost": 0}
        for part in found.get(overall["configuration_id"], []):
            if breakdown == "kind":
                row[titled(part["bucket"])] = Estimate.of(part)
            else:
                row |= {titled(part["bucket"]): part["n"], f"Accuracy if {part['bucket']}": Estimate.of(part)}
        rows.append(row)
    return Table(title, note, rows)


def _lengths(study: Study) -> Figure:
    rows = study.rows("paper_figure_7")
    model = min((row["model"] for row in rows), default="")
    marks = [
        {"panel": title, "series": "", "x": row[name]}
        for title, name in (("Input tokens", "input_tokens"), ("Distinct measurements", "distinct_measurements"))
        for row in where(rows, model=model)
        if row[name] is not None
    ]
    return Figure("Size of the inputs", f"Tokens are those of {model}.", draw.histograms(marks))
