"""Each task's ranking, and the few paired comparisons that the findings rest on."""

from dataclasses import dataclass, field
from operator import itemgetter

from longchart.report.exhibits import grouped, where
from longchart.report.marts import Study
from longchart.warehouse import Row

# The first section and reference with scores decides a task. Billed diagnoses serve data that has no notes.
_REFERENCES = (
    ("all", "note"),
    ("assessment_plan", "note"),
    ("hospital_course", "note"),
    ("diagnosis", "note"),
    ("instructions", "note"),
    ("diagnosis", "billed"),
)


@dataclass
class Contest:
    """One leaderboard row per configuration, best first. The models' rows leave out the probes' shuffled control."""

    task: str
    ranking: list[Row]
    comparisons: list[Row] = field(default_factory=list)

    @property
    def models(self) -> list[Row]:
        control = "shuffled_tabular" if self.task == "temporal_probe" else None
        return [row for row in self.ranking if not row["is_baseline"] and row["setting"] != control]

    @property
    def best(self) -> Row:
        return (self.models or self.ranking)[0]

    @property
    def best_of_each_model(self) -> set[str]:
        return {rows[0]["configuration_id"] for rows in grouped(self.ranking, itemgetter("model")).values()}

    @property
    def baseline(self) -> Row | None:
        baselines = where(self.ranking, is_baseline=True)
        if self.task == "diagnosis":  # Every constant answer has the same AUROC; this is the one to beat on accuracy.
            baselines = where(baselines, model="Always no")
        if self.task == "temporal_probe":
            baselines = where(baselines, view=self.best["view"])
        return baselines[0] if baselines and self.models else None

    @property
    def rivals(self) -> dict[str, Row]:
        """What the best configuration is compared with, by role."""
        others = self.models[1:]
        twins = where(others, model=self.best["model"], view=self.best["view"])
        roles = {
            "Strongest baseline": self.baseline,
            "Other approach": next((row for row in twins if row["approach"] != self.best["approach"]), None),
            "Runner-up": others[0] if others else None,
        }
        first = grouped(({"role": role} | row for role, row in roles.items() if row), itemgetter("configuration_id"))
        return {rows[0]["role"]: rows[0] for rows in first.values()}

    def against(self, rival: Row) -> list[Row]:
        """One row for a text task, and one per condition or kind of question for the others."""
        rows = where(self.comparisons, other_configuration_id=rival["configuration_id"])
        return rows if self.best["scorer"] == "label" else where(rows, reference_kind=self.best["reference_kind"])


def contests(study: Study) -> dict[str, Contest]:
    rankings = {task: _text_ranking(study.rows("leaderboard", task=task)) for task in ("discharge", "assessment_plan")}
    labelled = study.rows("leaderboard", task="diagnosis")
    rankings["diagnosis"] = _over_conditions(where(labelled, metric="auroc") or where(labelled, metric="accuracy"))
    rankings["temporal_probe"] = [
        row | {"section": "all", "metric": "accuracy", "scorer": "label"}
        for row in study.rows("probe_accuracy", breakdown="overall", is_baseline=False)
    ]
    if rankings["temporal_probe"]:
        constant = study.rows("leaderboard", task="temporal_probe", metric="accuracy", is_baseline=True)
        rankings["temporal_probe"] += _over_conditions(constant)
    return {task: Contest(task, sorted(rows, key=lambda row: -row["mean"])) for task, rows in rankings.items() if rows}


def _over_conditions(leaderboard: list[Row]) -> list[Row]:
    return [
        rows[0] | {"mean": rows[0]["mean_of_conditions"], "ci_low": None, "ci_high": None, "conditions": len(rows)}
        for rows in grouped(leaderboard, itemgetter("configuration_id")).values()
    ]


def _text_ranking(rows: list[Row]) -> list[Row]:
    candidates = (
        where(rows, section=section, reference_kind=kind, metric=metric)
        for section, kind in _REFERENCES
        for metric in ("average", "rouge_l")
    )
    return next(filter(None, candidates), [])
