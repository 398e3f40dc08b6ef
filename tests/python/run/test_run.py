import csv
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from longchart import LongchartError, llm
from longchart.audit.export import export_inputs
from longchart.experiment import read_experiment
from longchart.query import query
from longchart.run import run
from scripted import copying_model, scripted
from warehouses import SMALL, STUDY, build_models, copy_of, one

DISCHARGE = SMALL | {"name": "small", "sample": {"cases": 3}, "max_new_tokens": 50}
SUMMARIES = "select case_id, section, text from marts.outputs inner join marts.configurations using (configuration_id)"


def test_a_finished_run_asks_nothing_and_adds_nothing(studied, tmp_path):
    warehouse = copy_of(studied, tmp_path)
    with scripted() as asked:
        outcome = run(warehouse, STUDY)
    assert (asked, outcome.embedded, outcome.scored) == ([], 0, 0)
    for table in ("generations", "outputs", "scores", "predictions", "configurations"):
        count = f"select count(*) from marts.{table}"
        assert one(warehouse, count) == one(studied, count) > 0


def test_every_system_of_a_task_has_the_same_cases_and_a_baseline(studied):
    tasks = studied.sql("""
        with samples as (
            select task, approach, list(case_id order by case_id) as cases
            from marts.case_results inner join marts.configurations using (configuration_id)
            group by configuration_id, task, approach
        )
        select task, count(distinct cases) as samples, min(len(cases)) as cases, count(distinct approach) as approaches
        from samples group by task
    """)
    assert [(row["samples"], row["cases"], row["approaches"]) for row in tasks] == [(1, 8, 3)] * 4


def test_the_stored_prompt_is_what_the_model_was_given(warehouse):
    with scripted() as asked:
        run(warehouse, DISCHARGE, ["generate"])
    chat = llm.chat_format(llm.resolve("smollm2-135m", "float32"))
    stored = warehouse.sql("from marts.generations inner join marts.inputs using (input_id) where status = 'done'")
    assert {row["prompt"] for row in stored} == {chat.prompt(request) for request in asked}
    assert all(row["prompt"].startswith(chat.head + row["text"] + "\n\n") for row in stored)
    assert [row["prompt_tokens"] for row in stored] == chat.count([row["prompt"] for row in stored])


def test_no_prompt_overflows_a_small_context(warehouse):
    models = [{"name": "smollm2-135m", "context_tokens": 400}]
    tasks = {"discharge": {"window_hours": 48}, "assessment_plan": {"settings": "multi_day"}}
    with scripted():
        run(warehouse, DISCHARGE | {"models": models, "tasks": tasks}, ["generate"])
    assert 300 < one(warehouse, "select max(prompt_tokens) from marts.generations") <= 350
    assert one(warehouse, "select count(*) from marts.case_results where dropped_tokens > 0") >= 3


def test_an_empty_input_is_counted_and_never_sent(warehouse):
    experiment = DISCHARGE | {"tasks": {"discharge": {"settings": "notes_only", "window_hours": 1}}, "sample": {}}
    with scripted() as asked:
        run(warehouse, experiment, ["generate"])
    empty = one(
        warehouse, "select count(*) from marts.inputs where setting = 'notes_only' and window_hours = 1 and text = ''"
    )
    assert one(warehouse, "select count(*) from marts.generations where status = 'empty_input'") == 3 * empty > 0
    assert all(request.message.startswith("First entry:") for request in asked)


def test_a_failed_prompt_is_recorded_spares_the_rest_and_is_retried(warehouse):
    def fails_once(request):
        return llm.Reply(request.id, error="Out of luck") if len(asked) == 1 else copying_model(request)

    with scripted(fails_once) as asked:
        assert run(warehouse, DISCHARGE).failures == 1
    assert warehouse.sql("select error from marts.generations where status <> 'done'") == [{"error": "Out of luck"}]
    assert one(warehouse, "select max(n_failed) from marts.leaderboard") == 1
    with scripted() as retried:
        run(warehouse, DISCHARGE)
    assert retried == asked[:1]
    assert warehouse.sql("select distinct status from marts.generations") == [{"status": "done"}]
    assert one(warehouse, "select max(n_failed) from marts.leaderboard") == 0


def test_generated_notes_replace_all_but_the_first(warehouse):
    tasks = {"assessment_plan": {"settings": ["single_day", "multi_day"], "prior_notes": "generated"}}
    with scripted(lambda request: llm.Reply(request.id, f"Written {request.id}.", finished=True)):
        run(warehouse, DISCHARGE | {"tasks": tasks, "sample": {"cases": 8}}, ["generate"])
    days = warehouse.sql("""
        select setting, prompt, inputs.text as input, list(outputs.text) over earlier as earlier
        from marts.generations
        inner join marts.inputs using (input_id, case_id)
        inner join marts.cases using (case_id)
        inner join marts.outputs using (configuration_id, case_id)
        where part = 'plan'
        window earlier as (
            partition by setting, encounter_id order by day_no rows unbounded preceding exclude current row
        )
    """)
    assert len(days) == 16
    assert max(len(day["earlier"] or []) for day in days) >= 2
    for day in days:
        earlier = day["earlier"] or []
        shown = earlier if day["setting"] == "multi_day" else earlier[-1:]
        assert re.findall(r"Written \w+\.\n\nWritten \w+\.", day["prompt"]) == shown
        real_notes = day["prompt"].count("Progress note of hospital day") - len(shown)
        assert real_notes == (1 if day["setting"] == "multi_day" or not earlier else 0)


def test_a_long_stay_stores_each_note_once(studied):
    notes = studied.sql(
        "select distinct text from marts.blocks inner join marts.input_blocks using (block_hash) where kind = 'note'"
    )
    copies = [
        one(studied, "select count(*) from results.texts where contains(text, ?)", [row["text"]]) for row in notes
    ]
    assert max(copies) == 1


def test_retrieval_returns_only_passages_of_that_very_input(studied):
    passages = studied.sql("""
        select retrievals.text, trim(blocks.text[start_char + 1:end_char], ' ' || chr(10)) as own_text, rank, coverage,
            similarity <= coalesce(lag(similarity) over (partition by generation_id order by rank), 1) as is_ranked
        from marts.retrievals
        inner join (select generation_id, input_id from marts.generations) using (generation_id)
        left join marts.input_blocks using (input_id, position)
        left join marts.blocks using (block_hash)
    """)
    assert len(passages) > 300
    assert all(row["text"] == row["own_text"] and row["is_ranked"] for row in passages)
    assert max(row["rank"] for row in passages) == 3
    assert 0 < min(row["coverage"] for row in passages) < 0.5


def test_a_prompt_holds_nothing_but_its_input(studied):
    """dbt's leak tests show that inputs hold nothing later, no target note and no other patient. Prompts add none."""
    chat = llm.chat_format(llm.resolve("smollm2-135m", "float32"))
    for row in studied.sql("from marts.generations inner join marts.inputs using (input_id) where status = 'done'"):
        record = row["prompt"].removeprefix(chat.head).rpartition("\n\n")[0]
        anchor = r"^(At the time of|[\w ]+ before) (discharge|this note|today): "
        assert all(re.sub(anchor, "", line) in row["text"] for line in record.split("\n"))


def test_a_passage_is_embedded_once_and_the_nearest_ranks_first(warehouse):
    [line] = warehouse.sql("""
        select case_id, sentence from marts.input_events inner join marts.inputs using (input_id)
        where setting = 'combined' and window_hours = 24 and label = 'Urea Nitrogen' and length(text) < 1500
        order by all limit 1
    """)
    rag = {"query": "blood urea nitrogen", "chunk_size": 50, "chunk_overlap": 0, "top_k": 1}
    experiment = DISCHARGE | {"approaches": "rag", "rag": rag, "sample": {}}
    assert run(warehouse, experiment, ["index"]).embedded > 50
    other = experiment | {"name": "other", "rag": rag | {"top_k": 2}}
    assert run(warehouse, other, ["index"]).embedded == 0
    with scripted():
        run(warehouse, experiment, ["generate"])
    found = (
        "select min(text) from marts.retrievals inner join marts.generations using (generation_id) where case_id = ?"
    )
    assert "Urea Nitrogen" in one(warehouse, found, [line["case_id"]])


def test_a_dry_run_counts_what_the_run_then_does_and_writes_nothing(warehouse):
    experiment = DISCHARGE | {"tasks": ["discharge", "diagnosis"]}
    [to_do] = run(warehouse, experiment, dry_run=True).to_do
    assert one(warehouse, "select count(*) from results.runs") == 0
    with scripted() as asked:
        run(warehouse, experiment, ["generate"])
    tokens = one(warehouse, "select sum(prompt_tokens) from marts.generations")
    assert (to_do.calls, to_do.prompt_tokens, to_do.is_exact) == (len(asked), tokens, True)
    assert run(warehouse, experiment, dry_run=True).to_do == []


def test_after_a_changed_variable_old_results_stay_apart_with_their_own_prompts(warehouse):
    with scripted():
        run(warehouse, DISCHARGE)
    prompts, references = "select generation_id, prompt from marts.generations", "from marts.output_references"
    old_prompts, old_references = warehouse.sql(prompts), warehouse.sql(references)
    board = one(warehouse, "select count(*) from marts.leaderboard where reference_kind <> 'input'")
    build_models(warehouse, min_age=85)
    with scripted():
        run(warehouse, DISCHARGE)
    assert all(row in warehouse.sql(prompts) for row in old_prompts)
    assert all(row in warehouse.sql(references) for row in old_references)
    assert (
        one(
            warehouse,
            "select count(*) from marts.leaderboard_history where not is_current and reference_kind <> 'input'",
        )
        == board
    )
    assert one(warehouse, "select count(distinct configuration_id) from marts.leaderboard") == 2
    assert (
        one(warehouse, "select min(age) from marts.generations inner join marts.cases using (case_id) where is_current")
        >= 85
    )


def test_extract_first_reads_every_day_of_a_whole_stay_and_no_day_sees_another(warehouse):
    experiment = DISCHARGE | {
        "tasks": {"discharge": {"window_hours": "stay"}},
        "models": [{"name": "smollm2-135m", "context_tokens": 700}],
        "approaches": "extract_first",
    }
    with scripted():
        run(warehouse, experiment, ["generate"])
    generations = warehouse.sql("from marts.generations")
    assert all(row["status"] == "done" and row["dropped_tokens"] == 0 for row in generations)
    assert max(row["prompt_tokens"] for row in generations) <= 650
    assert any((row["part"] or "").startswith("merge") for row in generations)
    assert sum(row["section"] != "key_events" for row in generations) == 9
    for input_id in {row["input_id"] for row in generations}:
        lists = [row for row in generations if row["input_id"] == input_id and ", list" in (row["part"] or "")]
        lists.sort(key=lambda row: int(row["part"].rpartition(" ")[2]))
        lines = warehouse.sql("from marts.input_lines where input_id = ? order by line_no", [input_id])
        read = [
            (row["part"].partition(",")[0], row["prompt"].partition("First entry:")[2].rpartition("\n\n")[0])
            for row in lists
        ]
        words = [(day, word) for day, text in read for word in re.sub(r"\n[\w ]+ later:", " ", text).split()]
        assert words == [(line["day_name"], word) for line in lines for word in line["content"].split()]


def test_another_systems_outputs_are_scored_and_compared(warehouse, tmp_path):
    experiment = DISCHARGE | {"models": [], "tasks": ["discharge", "diagnosis"], "sample": {"cases": 20}}
    export_inputs(warehouse, read_experiment(experiment), tmp_path / "inputs.csv")
    truth = warehouse.sql("""
        select case_id, section, text from marts.reference_texts where kind = 'note'
        union all select case_id, condition, if(value, 'Yes', '0.1') from marts.labels
    """)
    truth = {(row["case_id"], row["section"]): row["text"] for row in truth}
    csv.field_size_limit(10**7)
    with (tmp_path / "inputs.csv").open(newline="") as inputs, (tmp_path / "answers.csv").open("w", newline="") as out:
        answers = [
            [row["input_id"], row["section"], truth.get((row["case_id"], row["section"]))]
            for row in csv.DictReader(inputs)
        ]
        csv.writer(out).writerows([["input_id", "section", "output"], *answers])
    run(warehouse, experiment | {"systems": {"oracle": tmp_path / "answers.csv"}})
    means = """
        select distinct mean from marts.leaderboard
        where model = 'oracle' and metric in ('rouge_l', 'accuracy') and reference_kind <> 'billed'
    """
    assert warehouse.sql(means) == [{"mean": 1}]
    verdict = (
        "select verdict from marts.comparisons where name like 'oracle%' and section = 'all' and metric = 'rouge_l'"
    )
    assert one(warehouse, verdict) == "better"

    (tmp_path / "answers.csv").write_text("input_id,section,output\nabc,diagnosis,Sepsis\n")
    with pytest.raises(LongchartError, match="row 1: this experiment has no input 'abc'"):
        run(warehouse, experiment | {"systems": {"oracle": tmp_path / "answers.csv"}})


@contextmanager
def analyst(warehouse, read_only):
    """Another process that holds the warehouse open."""
    script = f"import duckdb, sys; con = duckdb.connect(sys.argv[1], {read_only}); print(flush=True); sys.stdin.read()"
    with subprocess.Popen(
        [sys.executable, "-c", script, warehouse.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        yield


def test_a_run_goes_on_while_an_analyst_holds_the_file_and_sql_answers_while_it_computes(warehouse):
    holder, seen = analyst(warehouse, read_only=False), []

    def interrupted(request):
        if not seen:
            command = [sys.executable, "-m", "longchart", "sql", "select 6 * 7 as answer", "--format", "csv"]
            seen.append(subprocess.check_output([*command, "--warehouse", warehouse.path], text=True))
            holder.__enter__()
        return copying_model(request)

    with scripted(interrupted):
        outcome = run(warehouse, DISCHARGE)
    holder.__exit__(None, None, None)
    assert (seen, outcome.calls, outcome.scored, outcome.waiting) == (["answer\n42\n"], 9, 24, True)
    with analyst(warehouse, read_only=True), scripted() as asked:
        assert (run(warehouse, DISCHARGE).scored, asked) == (0, [])
    assert query(warehouse, "select count(*), count(distinct output_id) from outputs")[1] == [(24, 24)]


def test_a_model_that_cannot_be_had_stops_the_run_before_any_work(warehouse, tmp_path):
    with pytest.raises(LongchartError, match="neither a folder nor a Hugging Face id"):
        run(warehouse, DISCHARGE | {"encoder": str(tmp_path / "no" / "such" / "encoder")})
    assert one(warehouse, "select count(*) from results.runs") == 0
