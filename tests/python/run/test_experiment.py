import pytest

from longchart import LongchartError
from longchart.experiment import PRESETS, read_experiment
from longchart.experiment.grid import systems, views

CLEAN = """name: my-study
tasks:
  discharge: {settings: [combined, notes_only], window_hours: [24, 48]}
  assessment_plan: {settings: [single_day], prior_notes: [real, generated]}
  diagnosis: {}
models: [qwen2.5-7b]
approaches: [direct, rag]
sample: {cases: 200, seed: 0}
"""


def read(tmp_path, content):
    file = tmp_path / "it's a study.yml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_experiment(file)


def grid(experiment, winners=()):
    return systems(experiment, views(experiment, {"assessment_plan": 24, "diagnosis": 8760}), winners)


def test_defaults_are_for_real_studies(tmp_path):
    experiment = read(tmp_path, "tasks: [discharge]")
    assert (experiment.name, experiment.models[0].name, experiment.quantization) == (
        "it's a study",
        "qwen2.5-7b",
        "auto",
    )
    assert "SapBERT" in experiment.encoder
    assert "bge" in experiment.embedder
    [rag] = experiment.rag
    assert (rag.top_k, rag.chunk_size, rag.chunk_overlap, rag.order) == (10, 500, 100, ["time"])


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "  \r\n\r\n"),
        CLEAN.replace("models: [qwen2.5-7b]", "Models: qwen2.5-7b").replace("combined", "Combined"),
        CLEAN.replace("diagnosis: {}", "diagnosis:").replace("200", "'200'").replace("48]", "48.0, 24]"),
    ],
)
def test_a_file_as_people_save_it_is_the_clean_one(tmp_path, saved):
    assert read(tmp_path, saved) == read(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "quantisation: int8", "unknown key 'quantisation'. Did you mean 'quantization'"),
        (CLEAN.replace("window_hours", "window_hour"), "tasks.discharge: .* Did you mean 'window_hours'"),
        (CLEAN.replace("notes_only", "notes"), "tasks.discharge.settings: .*'notes_only'.*got 'notes'"),
        (CLEAN + "models: [llama3-8b]", "'models' is given twice"),
        (CLEAN + "rag: {chunk_size: 100, chunk_overlap: 100}", "smaller than chunk_size"),
        (CLEAN.replace("  diagnosis", "\tdiagnosis"), "indented by spaces"),
        ("", "must hold keys"),
        (CLEAN + "#" * 100_000, "100,000 bytes"),
    ],
    ids=range(8),
)
def test_a_mistake_is_named(tmp_path, content, message):
    with pytest.raises(LongchartError, match=message):
        read(tmp_path, content)


def test_a_huge_grid_is_refused():
    experiment = read_experiment("paper", models=[f"model-{number}" for number in range(1000)])
    with pytest.raises(LongchartError, match="10,000 configurations"):
        grid(experiment)


def test_the_grid_is_the_product_of_the_choices(tmp_path):
    assert len(grid(read(tmp_path, CLEAN))) == (2 * 2 + 2 + 1) * 2


def test_the_paper_preset_runs_what_the_paper_ran():
    found = grid(read_experiment("paper"))
    assert len({system.model for system in found}) == 5
    assert {system.model for system in found if system.task == "diagnosis"} == {"mistral-7b", "qwen2.5-7b"}
    assert {system.approach for system in found if system.model == "deepseek-r1-32b"} == {"direct"}
    assert {system.passage_order for system in found if system.approach == "rag"} == {"relevance"}


def test_the_search_tries_table_6_in_every_query_style():
    found = {(one.top_k, one.chunk_size, one.chunk_overlap, one.query) for one in grid(read_experiment("rag-search"))}
    assert {row[:3] for row in found} == {(10, 500, 100), (20, 750, 100), (50, 500, 50), (20, 250, 100), (50, 750, 200)}
    assert len(found) == 25


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_has_its_own_name(name):
    assert read_experiment(name).name == name
