"""Comparing what two runs of one experiment left."""

from longchart.parts import KEYS
from warehouses import copy_of

RESULTS = [
    "select generation_id, status, prompt, output, round(probability, 3) from marts.generations",
    "select generation_id, rank, text from marts.retrievals",
    "from marts.outputs",
    "select configuration_id, case_id, condition, predicted from marts.predictions",
    "select output_id, reference_kind, metric, value is null from marts.scores",
    "from marts.grounding_marks",
]
SCORES = "select value from marts.scores where value is not null order by output_id, reference_kind, metric"


def assert_same_results(warehouse, expected):
    for table, key in KEYS.items():
        assert warehouse.sql(f"select {key} from results.{table} group by all having count(*) > 1") == []
    for query in RESULTS:
        assert warehouse.sql(f"{query} order by all") == expected.sql(f"{query} order by all")
    assert len(expected.sql("from marts.generations where status = 'done'")) > 30
    pairs = zip(warehouse.sql(SCORES), expected.sql(SCORES), strict=True)
    assert max(abs(ours["value"] - theirs["value"]) for ours, theirs in pairs) < 1e-5


def without_results(warehouse, folder):
    copy = copy_of(warehouse, folder)
    with copy.write() as con:
        for table in KEYS:
            con.execute(f"delete from results.{table}")
    return copy
