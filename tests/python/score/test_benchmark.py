from benchmarks.scoring import measure
from small_models import ENCODER


def test_all_metrics_agree_with_their_libraries(tmp_path):
    """The benchmark raises if the two sides differ."""
    results = measure(tmp_path, ENCODER, cases=3, configurations=2, words=60)
    assert [result.target for result in results] == ["at least 50x", "at least 2x"]
