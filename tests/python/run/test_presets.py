import pytest

from longchart import llm
from longchart.experiment import read_experiment
from longchart.run import run
from scripted import scripted
from warehouses import SMALL, build_models, copy_of, one

PAPER_VIEWS = [f"paper_table_{number}" for number in (2, 3, 4, 5, 7, 8, 14)]
PAPER_VIEWS += [f"paper_figure_{number}" for number in (3, 4, 5, 7, 8, 9, 10)]


@pytest.fixture(scope="module")
def replicated(built, tmp_path_factory):
    warehouse = copy_of(built, tmp_path_factory.mktemp("paper"))
    build_models(warehouse, held_out_share=0.4)
    with scripted():
        for preset in ("rag-search", "paper"):
            run(warehouse, read_experiment(preset, **SMALL, sample={"cases": 2}, max_new_tokens=20))
    return warehouse


@pytest.mark.parametrize("view", PAPER_VIEWS)
def test_the_two_grids_fill_every_view(replicated, view):
    assert one(replicated, f"select count(*) from marts.{view} where model = 'smollm2-135m'") > 0


def test_the_search_and_the_study_share_no_patient(replicated):
    query = """
        select distinct experiment, is_held_out
        from marts.generations inner join marts.cases using (case_id) order by experiment
    """
    assert [tuple(row.values()) for row in replicated.sql(query)] == [("paper", False), ("rag-search", True)]


def test_the_study_takes_the_winners_of_the_search(replicated):
    columns = "task, top_k, chunk_size, chunk_overlap, query"
    winners = replicated.sql(f"select {columns} from marts.rag_winners where experiment = 'rag-search' order by task")
    used = f"select distinct {columns} from marts.configurations where experiment = 'paper' and approach = 'rag'"
    assert replicated.sql(f"{used} and task <> 'diagnosis' order by task") == winners
    assert [list(row.values())[1:] for row in winners] != [[10, 500, 100, "retrieve"]] * 2


def test_published_figures_stand_beside_and_swapped_ones_are_flagged(replicated):
    query = """
        select published_mean from marts.paper_table_2
        where model = 'qwen2.5-7b' and approach = 'rag' and metric = 'average'
    """
    assert one(replicated, query) == pytest.approx(0.3335)
    flagged = "select count(*) from marts.paper_table_{} where published_looks_swapped"
    assert [one(replicated, flagged.format(number)) for number in (7, 8, 14)] == [40, 0, 2]


def test_thinking_is_kept_and_not_scored(built, tmp_path):
    warehouse = copy_of(built, tmp_path)
    with scripted(lambda request: llm.Reply(request.id, "Sepsis", thinking="Let me see.", finished=True)):
        run(warehouse, SMALL | {"name": "thinker", "sample": {"cases": 1}}, ["generate"])
    assert warehouse.sql("select distinct thinking from marts.generations") == [{"thinking": "Let me see."}]
    assert one(warehouse, "select count(*) from marts.outputs where text like '%Let me see%'") == 0
