"""The sentences that open the report. They claim no more than the paired intervals show."""

from dataclasses import dataclass

from longchart.report import draw
from longchart.report.contests import Contest
from longchart.report.exhibits import Estimate, Figure, Table, counted, shown, where
from longchart.report.marts import Study
from longchart.report.names import METRICS, scorer_name, titled
from longchart.warehouse import Row

_HEADLINES = {
    "better": "Beats the baseline",
    "worse": "Loses to the baseline",
    "unclear": "No clear difference from the baseline",
    "mixed": "Mixed against the baseline",
    "too_few": "Too few patients to tell",
    "alone": "Nothing to compare",
}
_VERDICTS = {"better": "Better", "worse": "Worse", "unclear": "Unclear", "too_few": "Too few to tell"}
_COLOURS = {"better": draw.GREEN, "worse": draw.RED, "unclear": draw.BLUE, "too_few": draw.GREY}


@dataclass
class Finding:
    task: str
    verdict: str
    opening: str
    best: str
    sentences: list[str]

    @property
    def headline(self) -> str:
        return _HEADLINES[self.verdict]


def finding(study: Study, contest: Contest) -> Finding:
    best, baseline = contest.best, contest.baseline
    pairs = contest.against(baseline) if baseline else []
    verdicts = [pair["verdict"] for pair in pairs]
    sentences = [_score(contest)]
    if not contest.models:
        sentences.append("No model has been scored on this task, only baselines or controls.")
    elif not baseline or not pairs:
        sentences.append("No baseline was scored on the same cases.")
    elif best["scorer"] == "label":
        sentences.append(_tally(contest, baseline, verdicts))
    else:
        sentences.append(_difference(baseline, pairs[0]))
    sentences += _asides(study, contest)
    clear = set(verdicts) & {"better", "worse"}
    overall = "mixed" if len(clear) == 2 else next((v for v in _HEADLINES if v in verdicts), "alone")
    if len(clear) == 1 and verdicts.count(overall) * 2 <= len(verdicts):
        overall = "mixed"
    return Finding(
        titled(contest.task), overall, "The best model is" if contest.models else "The best is", best["name"], sentences
    )


def margins(contests: list[Contest]) -> Figure:
    """The paired differences behind the findings."""
    marks = []
    for contest in contests:
        for pair in contest.against(contest.baseline) if contest.baseline else []:
            on = f": {titled(pair['reference_kind'])}" if pair["scorer"] == "label" else ""
            label = f"{titled(contest.task)}{on} ({METRICS[pair['metric']]})"
            verdict = pair["verdict"]
            marks.append(
                pair
                | {
                    "panel": "",
                    "label": label,
                    "series": _VERDICTS[verdict],
                    "mean": pair["difference"],
                    "colour": _COLOURS[verdict],
                }
            )
    note = "The best model of each task, minus the strongest baseline, on the same cases."
    return Figure("Margin over the baseline", note, draw.dots(marks, "Paired difference", ("No difference", 0)))


def paired_table(contest: Contest) -> Table:
    best = contest.best
    rows = [
        {
            "Against": rival["name"],
            "Role": role,
            "On": titled(pair["reference_kind"]) if best["scorer"] == "label" else None,
            "Patients": pair["n_patients"],
            "Difference": Estimate.of(pair, "difference"),
            "Verdict": _VERDICTS[pair["verdict"]],
        }
        for role, rival in contest.rivals.items()
        for pair in contest.against(rival)
    ]
    note = f"{METRICS[best['metric']]} of {best['name']}, minus the other's, on the cases that both have."
    return Table("Paired differences", note, rows, folded=best["scorer"] == "label")


def caveats(study: Study) -> list[tuple[str, str]]:
    """What a reader must know before believing or comparing the numbers."""
    found = []
    if any(row["is_synthetic"] for row in study.configurations):
        found.append(("The data is synthetic.", "These scores show the machinery, not clinical quality."))
    if study.vocabulary.startswith("open"):
        text = "Concepts come from the bundled open list, so their scores are not the paper's."
        found.append(("The vocabulary is not UMLS.", text))
    every = study.marts["leaderboard"]
    if others := {row["scorer"] for row in every if row["metric"] in ("bertscore", "cui_f1")} - {
        study.encoder,
        study.vocabulary,
    }:
        names = ", ".join(sorted(map(scorer_name, others)))
        found.append(("Scorers are never pooled.", f"Scores by {names} are in the warehouse, but not shown here."))
    outcomes, scored = study.rows("outcomes"), {row["configuration_id"] for row in study.rows("leaderboard")}
    empty = [row for row in outcomes if row["n_empty"] == row["n_cases"]]
    if empty:
        views = "; ".join(dict.fromkeys(row["view"] or titled(row["task"]) for row in empty))
        found.append(("Some inputs are empty for every case,", f"so they have no scores: {views}."))
    lacking = [
        row
        for row in outcomes
        if row["n_failed"] or row["n_pending"] or (row["configuration_id"] not in scored and row not in empty)
    ]
    if lacking:
        share = f"{len(lacking):,} of {counted(len(outcomes), 'configuration')}"
        found.append(("Results are incomplete.", f"Cases are failed, pending or unscored in {share}."))
    return found


def _score(contest: Contest) -> str:
    best, score = contest.best, shown(Estimate.of(contest.best))
    if contest.task == "diagnosis":
        return f"Its {METRICS[best['metric']]} is {score}, averaged over {counted(best['conditions'], 'condition')}."
    if contest.task == "temporal_probe":
        return f"Its accuracy is {score} on {counted(best['n'], 'question')}, where chance is 0.5."
    metric = "average score" if best["metric"] == "average" else METRICS[best["metric"]]
    return f"Its {metric} against {reference(best)} is {score}."


def reference(row: Row) -> str:
    if row["reference_kind"] == "billed":
        return "the billed diagnoses"
    whole = row["section"] in ("all", "assessment_plan")
    return "the notes" if whole else f"the notes' {titled(row['section']).lower()} section"


def _difference(baseline: Row, pair: Row) -> str:
    interval = Estimate(pair["difference"], pair["ci_low"], pair["ci_high"]).interval
    side = "below" if pair["difference"] < 0 else "above"
    gap = f"{abs(pair['difference']):.3f} {side}" if pair["difference"] else "level with"
    return (
        f"On the same {counted(pair['n_patients'], 'patient')} it is {gap} the strongest baseline, {baseline['name']} "
        f"({f'paired interval {interval}' if interval else 'no interval'})."
    )


def _tally(contest: Contest, baseline: Row, verdicts: list[str]) -> str:
    noun = "condition" if contest.task == "diagnosis" else "question kind"
    if set(verdicts) == {"too_few"}:
        return f"No {noun} has enough cases for a comparison with “{baseline['model']}”."
    words = {"better": "better", "worse": "worse", "unclear": "unclear", "too_few": "too few cases"}
    tally = ", ".join(f"{text} on {verdicts.count(verdict)}" for verdict, text in words.items() if verdict in verdicts)
    return f"Paired with “{baseline['model']}” over {counted(len(verdicts), noun)}: {tally}."


def _asides(study: Study, contest: Contest) -> list[str]:
    best, baseline, asides = contest.best, contest.baseline, []
    if contest.task == "diagnosis" and baseline:
        own, constant = (
            study.rows("leaderboard", configuration_id=row["configuration_id"], metric="accuracy")[0]
            for row in (best, baseline)
        )
        asides.append(
            f"Its accuracy over all conditions is {shown(own['mean_of_conditions'])}; "
            f"always answering no gets {shown(constant['mean_of_conditions'])}."
        )
    if contest.task == "temporal_probe" and contest.models:
        twins = where(contest.ranking, system=best["system"], window_hours=best["window_hours"])
        controls = where(twins, setting="shuffled_tabular")
        asides += [f"With the events shuffled it gets {shown(Estimate.of(row))}." for row in controls]
    for runner_up in contest.models[1:2]:
        if {pair["verdict"] for pair in contest.against(runner_up)} == {"unclear"}:
            asides.append("It is not clearly ahead of the runner-up.")
    own = study.rows("leaderboard", configuration_id=best["configuration_id"])[0]
    if left_out := own["n_empty"] + own["n_failed"] + own["n_pending"]:
        asides.append(f"This leaves out {left_out:,} of {counted(own['n_cases'], 'case')}: empty, failed or pending.")
    return asides
