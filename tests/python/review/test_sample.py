import pytest
from hypothesis import given
from hypothesis import strategies as st

from longchart import LongchartError
from longchart.review import open_sample
from longchart.review.pairs import read_pairs
from longchart.review.sample import draw
from warehouses import one

COMBINED, TABULAR = "smollm2-135m, direct, combined, 24 h", "smollm2-135m, direct, tabular_only, 48 h"


def change(warehouse, statement):
    with warehouse.write() as con:
        con.execute(statement)


def pairs_of(warehouse, sample):
    with warehouse.read() as con:
        return read_pairs(con, sample.pairs)


def input_text(warehouse, output_id):
    query = """
        select inputs.text from marts.outputs
        inner join marts.case_results using (configuration_id, case_id) inner join marts.inputs using (input_id)
        where output_id = ?
    """
    return one(warehouse, query, [output_id])


@given(st.integers(1, 30), st.integers(1, 30), st.integers())
def test_sides_are_balanced_and_the_draw_ignores_row_order(available, count, seed):
    cases = [{"case_id": str(no), "first": f"x{no}", "second": f"y{no}"} for no in range(available)]
    drawn = draw(cases, count, seed)
    assert len({sides.a[1:] for sides in drawn}) == min(available, count)
    assert all(a[1:] == b[1:] and a != b for a, b in drawn)
    assert abs(sum(1 if sides.a[0] == "x" else -1 for sides in drawn)) <= 1
    assert draw(cases[::-1], count, seed) == drawn


def test_either_system_can_be_first():
    cases = [{"case_id": "1", "first": "x", "second": "y"}]
    assert {draw(cases, 1, seed)[0].a for seed in range(20)} == {"x", "y"}


def test_the_default_is_the_best_direct_against_its_rag(warehouse):
    change(
        warehouse,
        """update results.scores set rouge_l = 1, bertscore = 1, cui_f1 = 1 where output_id in (
            select output_id from marts.outputs inner join marts.configurations using (configuration_id)
            where approach = 'baseline' or (approach = 'direct' and setting = 'tabular_only' and window_hours = 48)
        )""",
    )
    assert open_sample(warehouse).systems == [TABULAR, "smollm2-135m, rag, tabular_only, 48 h, top 3 of 300/50"]

    change(warehouse, "delete from results.review_pairs; delete from results.configurations where approach = 'rag'")
    systems = open_sample(warehouse).systems
    assert TABULAR in systems
    assert all(name.startswith("smollm2-135m, direct") for name in systems)


def test_the_same_options_resume_even_when_the_results_are_history(warehouse):
    options = {"compare": [COMBINED, TABULAR], "pairs": 3, "seed": 5, "name": "pilot"}
    plain, named = open_sample(warehouse), open_sample(warehouse, **options)
    change(
        warehouse,
        """
        insert into results.runs select * replace ('later' as run_id, timestamp '2999-01-01' as started_at)
            from results.runs limit 1;
        insert into results.run_configurations select 'later', configuration_id || '2' from results.configurations;
        insert into results.configurations select * replace (configuration_id || '2' as configuration_id)
            from results.configurations;
        """,
    )
    assert one(warehouse, "select count(*) from marts.leaderboard") == 0
    for first, again in [(plain, {}), (named, options), (named, {"name": "pilot"})]:
        resumed = open_sample(warehouse, **again)
        assert (resumed.pairs, resumed.is_new) == (first.pairs, False)
    assert all(pair.record for pair in pairs_of(warehouse, named))


def test_other_options_never_pass_for_a_stored_review(warehouse):
    stored = open_sample(warehouse, compare=[COMBINED, TABULAR], pairs=5, name="pilot")
    for other in ({"pairs": 4}, {"seed": 1}, {"compare": [COMBINED, "copy_yesterday"]}):
        with pytest.raises(LongchartError, match="another sample"):
            open_sample(warehouse, name="pilot", **other)
    assert open_sample(warehouse, compare=[TABULAR, COMBINED], pairs=5).pairs == stored.pairs
    assert open_sample(warehouse, seed=1).name != open_sample(warehouse).name


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"experiment": "other"}, "These have: study"),
        ({"compare": [COMBINED, "gpt"]}, "copy_yesterday"),
        ({"compare": [COMBINED, COMBINED]}, "two different"),
        ({"compare": [COMBINED, "copy_yesterday"]}, "same cases"),
    ],
)
def test_a_wrong_choice_is_explained(warehouse, options, message):
    with pytest.raises(LongchartError, match=message):
        open_sample(warehouse, **options)
    assert one(warehouse, "select count(*) from results.review_pairs") == 0


@pytest.mark.parametrize("compare", [[COMBINED, TABULAR], ["smollm2-135m, direct, multi_day", "copy_yesterday"]])
def test_the_record_is_what_either_side_read_and_the_same_for_both(warehouse, compare):
    sample = open_sample(warehouse, compare=compare, pairs=3)
    with warehouse.read() as con:
        mirrored = read_pairs(con, [sides[::-1] for sides in sample.pairs])
    for sides, pair, mirror in zip(sample.pairs, pairs_of(warehouse, sample), mirrored, strict=True):
        assert pair.record == mirror.record
        assert all(entry["day_name"] for entry in pair.record)
        rest = "\n".join(input_text(warehouse, output_id) for output_id in sides)
        for text in sorted({entry["text"] for entry in pair.record}, key=len, reverse=True):
            assert text in rest
            rest = rest.replace(text, "")
        # Only time labels and headings are left, and an infusion as the shorter window words it.
        assert all(line.strip().endswith((":", "is administered.")) for line in rest.splitlines() if line.strip())


def test_headings_show_on_both_sides_or_on_neither(warehouse):
    sample = open_sample(warehouse, pairs=2)
    change(
        warehouse,
        f"""delete from results.outputs where section = 'instructions' and (configuration_id, case_id) in (
            select (configuration_id, case_id) from results.outputs where output_id = '{sample.pairs[0].a}'
        )""",
    )
    assert [[len(texts) for texts in pair.texts.values()] for pair in pairs_of(warehouse, sample)] == [[1, 1], [3, 3]]
