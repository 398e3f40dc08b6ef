"""A report over a million scores: the paper's grid of five models, with made-up results written straight in by SQL."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Result, timed
from benchmarks.processes import new_warehouse
from longchart import Warehouse
from longchart.build import build
from longchart.load import load
from longchart.report import report
from longchart.synth import synth

MODELS = ("mistral-7b", "llama3-8b", "qwen2.5-7b", "deepseek-r1-32b", "llama2-13b")

# Later models, and more input, score a little higher. `luck` is a seeded number from 0 to 1.
FILL = """
    create temp macro luck(seed) as hash(seed) % 10007 / 10007;

    insert into results.runs
    select 'grid', 'grid', now() at time zone 'UTC', 'benchmark', max(build_id), '{}', '{}' from results.builds;
    insert into results.run_steps values ('grid', 'score', 'encoder', 0, 0, 0);

    create temp table grid as
    with views (task, setting, window_hours) as (
        select task, setting, hours from seeds.settings, unnest([24, 48]) as windows(hours)
        where hours = 24 or task = 'discharge'
    ),
    systems (model, approach, skill, only_for) as (
        select model, approach, place / 100 + if(approach = 'rag', 0.01, 0), null
        from unnest(getvariable('models')) with ordinality as models(model, place),
            unnest(['direct', 'rag']) as approaches(approach)
        union all values ('extract', 'baseline', 0, ['discharge']),
            ('copy_yesterday', 'baseline', 0.12, ['assessment_plan']),
            ('always_no', 'baseline', 0, ['diagnosis', 'temporal_probe'])
    )
    select md5(concat(task, setting, window_hours, model, approach)) as configuration_id, 'grid' as experiment,
        'grid ' || task as snapshot_id, task, setting, window_hours, model, approach,
        if(setting in ('single_day', 'multi_day') and approach <> 'baseline', 'real', null) as prior_notes,
        if(approach = 'baseline', null, 'transformers') as backend, skill + luck(setting || window_hours) / 30 as skill
    from views, systems
    where coalesce(task in only_for, true) and (model <> 'copy_yesterday' or setting = 'multi_day');
    insert into results.configurations by name select * exclude (skill) from grid;
    insert into results.run_configurations select 'grid', configuration_id from grid;

    insert into results.cases
    select snapshot_id, task || ':' || number, 'mimic3', stay, stay,
        if(task = 'assessment_plan', 2 + number % 6, null), true
    from (select distinct snapshot_id, task from grid), range(getvariable('cases')) as numbers(number),
        (select if(task = 'assessment_plan', number // 6, number) as stay);
    create temp table work as from grid inner join results.cases using (snapshot_id);
    insert into results.assignments select configuration_id, case_id, case_id, false from work;

    insert into results.labels
    select snapshot_id, case_id, condition, luck(case_id || condition) < share, 'test', 'Is it so?', ['[1]', '[2]']
    from (select distinct snapshot_id, task, case_id from work) inner join (
        select 'diagnosis' as task, condition, 0.15 as share from seeds.conditions
        union all select 'temporal_probe', unnest(['order', 'trend', 'latest', 'interval']), 0.5
    ) using (task);
    insert into results.predictions
    select configuration_id, case_id, condition, if(approach = 'baseline', 0,
        0.1 + 0.8 * luck(configuration_id || case_id || condition)
        + if(setting = 'shuffled_tabular', 0, skill * if(value, 1, -1)))
    from work inner join results.labels using (snapshot_id, case_id);

    create temp table asked as
    select *, md5(concat(configuration_id, case_id, section, condition)) as id from work
    inner join (select distinct task, section from seeds.prompts) using (task)
    left join (select snapshot_id, case_id, condition from results.labels where snapshot_id like '%probe')
        using (snapshot_id, case_id);
    insert into results.texts
    select 'grid ' || place, repeat('.', place * 10) || '[1][2]' || repeat('.', 1000 - place * 10)
    from range(100) as places(place);
    insert into results.generations by name
    select id as generation_id, configuration_id, case_id, section, condition as part, id as call_id,
        ['grid ' || hash(case_id || condition) % 100, 'grid 0'] as pieces, [] as shown, 0 as dropped_tokens,
        window_hours * (10 + coalesce(day_no, 1) * luck(setting) * 20) * 2 ** (4 * luck(case_id)) as input_tokens,
        1000 as prompt_tokens
    from asked where approach <> 'baseline';
    insert into results.calls select id, model, 'grid', '', null, null, 0, true from asked where approach <> 'baseline';

    create temp table written as
    select distinct md5(configuration_id || case_id || section) as id, configuration_id, case_id, section, task, skill
    from (
        from asked where task in ('discharge', 'assessment_plan')
        union all by name select *, 'all' as section from work where task = 'discharge'
    );
    insert into results.outputs select id, configuration_id, case_id, section, '' from written;
    insert into results.scores
    select id, 'note', 'encoder@0', 'umls-0', skill + 0.3 * luck(id), skill + 0.5 + 0.2 * luck(id || 1),
        skill + 0.3 * luck(case_id), if(task = 'discharge', null, luck(id || 2) / 4),
        if(task = 'discharge', null, luck(id || 3)), hash(id) % 9, hash(id || 1) % 7, hash(id || 2) % 5
    from written;
"""


def fill(warehouse: Warehouse, cases: int, models: tuple[str, ...] = MODELS) -> None:
    """Adds the experiment `grid` to a built warehouse."""
    with warehouse.write() as con:
        con.execute("set variable cases = ?", [cases])
        con.execute("set variable models = ?", [list(models)])
        con.execute(FILL)


def measure(scratch: Path, cases: int = 700) -> Iterator[Result]:
    warehouse = new_warehouse(scratch / "report.duckdb")
    synth(scratch / "report-data", patients=8, seed=0)
    load(warehouse, "mimic3", scratch / "report-data" / "mimic3")
    build(warehouse, "--quiet", "--exclude-resource-type", "unit_test", "--exclude-resource-type", "test")
    fill(warehouse, cases)
    [size] = warehouse.sql(
        "select count(*) as scores, (select count(*) from marts.configurations) as systems from marts.scores"
    )
    seconds, page = timed(lambda: report(warehouse, scratch / "report.html"))
    note = f"{size['systems']} configurations; {page.stat().st_size / 1e6:.1f} MB"
    yield Result(f"Report over {size['scores']:,} scores", seconds, "under 30 s", note=note)
