"""The result marts are views, so these tests fill the results tables of a copy and read them."""

from collections import defaultdict
from datetime import datetime

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from sql.records import insert
from warehouses import copy_of

TRIALS = 400


class Results:
    """Rows for the results tables. Each experiment has one snapshot, named after it."""

    def __init__(self):
        self.tables = defaultdict(list)

    def add(self, table, **row):
        self.tables[table].append(row)

    def experiment(self, name, task, patients, models=("a",), admissions=None):
        self.add(
            "runs",
            run_id=name,
            experiment=name,
            started_at=datetime(2030, 1, 1),
            **dict.fromkeys(("code_version", "build_id", "settings", "models"), ""),
        )
        for model in models:
            key = {"configuration_id": f"{name}/{model}"}
            self.add(
                "configurations",
                **key,
                experiment=name,
                snapshot_id=name,
                task=task,
                model=model,
                approach="direct",
                setting="any",
            )
            self.add("run_configurations", **key, run_id=name)
            self.add("assignments", **key, case_id="0", input_id="", is_empty=False)
        for case, (patient, admission) in enumerate(zip(patients, admissions or range(len(patients)), strict=True)):
            self.add(
                "cases",
                snapshot_id=name,
                case_id=str(case),
                source="s",
                subject_id=int(patient),
                encounter_id=admission,
                is_synthetic=True,
            )

    def scores(self, name, model, values, encoder="e"):
        for case, value in enumerate(values):
            output_id = f"{name}/{model}/{case}"
            if encoder == "e":
                self.add(
                    "outputs",
                    output_id=output_id,
                    configuration_id=f"{name}/{model}",
                    case_id=str(case),
                    section="all",
                    text="",
                )
            self.add(
                "scores", output_id=output_id, reference_kind="note", encoder=encoder, vocabulary="v", bertscore=value
            )

    def labels(self, name, values, splits=None):
        for case, value in enumerate(values):
            self.add(
                "labels",
                snapshot_id=name,
                case_id=str(case),
                condition="c",
                value=bool(value),
                split=splits[case] if splits else "test",
                question="",
            )

    def predictions(self, name, model, values):
        for case, value in enumerate(values):
            self.add(
                "predictions",
                configuration_id=f"{name}/{model}",
                case_id=str(case),
                condition="c",
                probability=float(value),
            )

    def saved(self, template, folder):
        warehouse = copy_of(template, folder)
        with warehouse.write() as con:
            for table, rows in self.tables.items():
                insert(con, f"results.{table}", rows)
        return warehouse


@pytest.mark.filterwarnings("ignore")
def test_classification_metrics_equal_scikit_learns(crafted, tmp_path):
    random, results = np.random.default_rng(0), Results()
    truth, splits = random.random(60) < 0.3, ["train", "test", "test"] * 20
    chance = (random.random(60) + 0.4 * truth) / 1.4
    trials = {
        "plain": (truth, chance),
        "ties, some on the threshold": (truth, chance.round(1)),
        "all tied": (truth, np.ones(60)),
        "no predicted positives": (truth, chance / 3),
        "only negatives": (np.zeros(60, bool), chance),
        "only negatives, none predicted": (np.zeros(60, bool), chance / 3),
        "only positives": (np.ones(60, bool), chance),
        "only positives, all predicted": (np.ones(60, bool), np.ones(60)),
    }
    for name, (y, p) in trials.items():
        results.experiment(name, "diagnosis", np.arange(60) // 2)
        results.labels(name, y, splits)
        results.predictions(name, "a", p)
    rows = results.saved(crafted, tmp_path).sql("from marts.diagnosis_metrics")
    assert len(rows) == 3 * len(trials)
    for row in rows:
        y, p = (values[[row["split"] in (split, "all") for split in splits]] for values in trials[row["experiment"]])
        expected = {
            "n": len(y),
            "positives": y.sum(),
            "accuracy": metrics.accuracy_score(y, p > 0.5),
            "f1": metrics.f1_score(y, p > 0.5, zero_division=0),
            "macro_f1": metrics.f1_score(y, p > 0.5, average="macro", zero_division=0),
            "auroc": metrics.roc_auc_score(y, p) if 0 < y.sum() < len(y) else None,
            "auprc": metrics.average_precision_score(y, p) if y.any() else None,
        }
        assert {name: row[name] for name in expected} == pytest.approx(expected, abs=1e-9), row["experiment"]


def coverage(warehouse, mart, metric, truth):
    """The share of trials whose interval for the model `a` holds the truth."""
    query = f"select ci_low, ci_high from marts.{mart} where metric = ? and ends_with(configuration_id, '/a')"
    intervals = warehouse.sql(query, [metric])
    assert len(intervals) == TRIALS
    share = np.mean([row["ci_low"] <= truth <= row["ci_high"] for row in intervals])
    print(f"{mart}, {metric}: {share:.3f}")
    return share


def test_intervals_of_means_and_differences_cover_the_truth(crafted, tmp_path):
    random, results = np.random.default_rng(1), Results()
    for trial in map(str, range(TRIALS)):
        patients = np.repeat(np.arange(25), random.integers(1, 6, 25))
        results.experiment(trial, "discharge", patients, "ab")
        shared = random.normal(0, 0.05, 25)[patients]
        for model, mean in (("a", 0.5), ("b", 0.45)):
            own = random.normal(0, 0.05, 25)[patients] + random.normal(0, 0.02, len(patients))
            results.scores(trial, model, mean + shared + own)
    warehouse = results.saved(crafted, tmp_path)
    assert 0.915 < coverage(warehouse, "leaderboard", "bertscore", 0.5) < 0.98
    assert 0.915 < coverage(warehouse, "comparisons", "bertscore", 0.05) < 0.98


def test_intervals_of_auroc_and_f1_cover_the_truth(crafted, tmp_path):
    """Scores are normal with variance 1, and 1 higher for the 40% of patients who have the condition."""
    random, results = np.random.default_rng(2), Results()
    for trial in map(str, range(TRIALS)):
        patients = np.repeat(np.arange(80), random.integers(1, 4, 80))
        y = (random.random(80) < 0.4)[patients]
        noise = 0.8 * random.normal(size=80)[patients] + 0.6 * random.normal(size=len(patients))
        results.experiment(trial, "diagnosis", patients)
        results.labels(trial, y)
        results.predictions(trial, "a", stats.norm.cdf(y + noise - 0.5))
    warehouse, right = results.saved(crafted, tmp_path), stats.norm.cdf(0.5)
    assert 0.915 < coverage(warehouse, "leaderboard", "auroc", stats.norm.cdf(0.5**0.5)) < 0.98
    assert 0.915 < coverage(warehouse, "leaderboard", "f1", 0.8 * right / (0.8 * right + 1 - right)) < 0.98


@pytest.fixture(scope="module")
def small(crafted, tmp_path_factory):
    results = Results()
    results.experiment("days", "assessment_plan", [1, 1, 1, 2], admissions=[10, 10, 10, 20])
    results.scores("days", "a", [0.1, 0.2, 0.3, 0.8])
    results.experiment("scorers", "discharge", [1, 2, 3, 4], "ab")
    results.scores("scorers", "a", [0.5, 0.52, 0.57, 0.61])
    results.scores("scorers", "a", [0.9, 0.9], encoder="other")
    results.scores("scorers", "b", [0.4, 0.4, None])
    return results.saved(crafted, tmp_path_factory.mktemp("small"))


def bertscores(warehouse, mart, columns, configuration_id):
    query = f"select {columns} from marts.{mart} where metric = 'bertscore' and configuration_id = ? order by all"
    return [tuple(row.values()) for row in warehouse.sql(query, [configuration_id])]


def test_an_admissions_days_are_averaged_first(small):
    assert bertscores(small, "leaderboard", "n, mean", "days/a") == [(2, 0.5)]


def test_with_one_case_a_patient_the_interval_is_students(small):
    values = [0.5, 0.52, 0.57, 0.61]
    expected = np.std(values, ddof=1), *stats.ttest_1samp(values, 0).confidence_interval()
    assert bertscores(small, "leaderboard", "scorer, sd, ci_low, ci_high", "scorers/a")[0][1:] == pytest.approx(
        expected
    )


def test_scorers_never_pool_and_comparisons_use_the_cases_that_both_have(small):
    assert bertscores(small, "leaderboard", "scorer, n, mean", "scorers/a") == [("e", 4, 0.55), ("other", 2, 0.9)]
    assert bertscores(small, "comparisons", "scorer, n, difference", "scorers/a") == [("e", 2, 0.11)]
