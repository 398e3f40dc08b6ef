import random
from datetime import datetime, timedelta
from statistics import mean

import pytest
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from longchart.parts import Parts
from longchart.review import open_sample
from warehouses import one


@pytest.fixture
def outputs(warehouse):
    return [output_id for sides in open_sample(warehouse).pairs for output_id in sides]


def rate(warehouse, rater, ratings, criterion="accuracy", day=0):
    common = {"review": "study", "pair_no": 1, "rater": rater, "criterion": criterion}
    common["rated_at"] = datetime(2030, 1, 1) + timedelta(day)
    with Parts(warehouse) as parts:
        parts.save(
            ratings=[
                common | {"rating_id": f"{rater}{criterion}{day}{output_id}", "output_id": output_id, "rating": rating}
                for output_id, rating in ratings.items()
            ]
        )


def test_the_statistics_equal_scipy_and_scikit_learn(warehouse, outputs):
    draw = random.Random(0)
    first = {output_id: draw.choice([1, 2, 4, 5]) for output_id in outputs}
    second = {output_id: draw.choice([first[output_id], 2, 4]) for output_id in outputs[:-3]}
    rate(warehouse, "r1", first, day=1)
    rate(warehouse, "r1", dict.fromkeys(outputs, 3), day=0)
    rate(warehouse, "r2", second)
    means = {output_id: mean(one[output_id] for one in (first, second) if output_id in one) for output_id in outputs}

    [agreement] = warehouse.sql("from marts.review_agreement")
    kappa = cohen_kappa_score([first[i] for i in second], [*second.values()], labels=range(1, 6), weights="quadratic")
    assert (agreement["n"], agreement["weighted_kappa"]) == (len(second), pytest.approx(kappa))

    rows = warehouse.sql("from marts.review_means")
    assert len(rows) == 2
    for row in rows:
        own = warehouse.sql("from marts.outputs where configuration_id = ?", [row["configuration_id"]])
        values = [means[output["output_id"]] for output in own if output["output_id"] in means]
        assert (row["n"], row["mean"]) == (len(values), pytest.approx(mean(values)))
        assert 1 <= row["ci_low"] < row["mean"] < row["ci_high"] <= 5

    rows = warehouse.sql("from marts.review_correlations where spearman is not null")
    assert {"rouge_l", "stale_rate"} <= {row["metric"] for row in rows}
    for row in rows:
        scores = warehouse.sql("from marts.scores where metric = ? and value is not null", [row["metric"]])
        points = [(means[score["output_id"]], score["value"]) for score in scores if score["output_id"] in means]
        assert (row["n"], row["spearman"]) == (len(points), pytest.approx(stats.spearmanr(points).statistic))


def test_three_raters_are_pooled(warehouse, outputs):
    for rater, ratings in {"r1": [1, 5], "r2": [1, 5], "r3": [3, 5]}.items():
        rate(warehouse, rater, dict(zip(outputs, ratings, strict=False)))
    # Seen: 0 + 4 + 4. Expected: 16 + 12 + 12.
    assert warehouse.sql("select n, weighted_kappa from marts.review_agreement") == [{"n": 2, "weighted_kappa": 0.8}]


def test_ratings_that_never_vary_give_null_not_nan(warehouse, outputs):
    for rater in ("r1", "r2"):
        rate(warehouse, rater, dict.fromkeys(outputs, 3))
    assert one(warehouse, "select weighted_kappa from marts.review_agreement") is None
    assert one(warehouse, "select distinct spearman from marts.review_correlations") is None
