-- A configuration is current until its experiment runs on other data or another sample, or runs the same system
-- again with a detail changed (a new model revision, an edited prompt). Then it is history, and is never pooled.
with last_runs as (
    select
        links.configuration_id,
        max(runs.started_at) as last_run_at
    from {{ source('results', 'run_configurations') }} as links
    inner join {{ source('results', 'runs') }} as runs on links.run_id = runs.run_id
    group by links.configuration_id
),

snapshots as (
    select
        snapshot_id,
        bool_or(is_synthetic) as is_synthetic
    from {{ source('results', 'cases') }}
    group by snapshot_id
),

named as (
    select
        configurations.*,
        last_runs.last_run_at,
        snapshots.is_synthetic,
        concat_ws(
            ', ',
            configurations.model,
            nullif(configurations.approach, 'baseline'),
            if(configurations.model = 'copy_yesterday', null, nullif(configurations.setting, 'six_hour')),
            case
                when configurations.task in ('discharge', 'temporal_probe')
                    then coalesce(configurations.window_hours || ' h', 'whole stay')
            end,
            case when configurations.prior_notes = 'generated' then 'generated notes' end,
            nullif(configurations.prompt_style, 'command') || ' prompt',
            'top ' || configurations.top_k
            || ' of ' || configurations.chunk_size || '/' || configurations.chunk_overlap,
            nullif(configurations.query, 'retrieve') || ' query',
            'by ' || nullif(configurations.passage_order, 'time')
        ) as name
    from {{ source('results', 'configurations') }} as configurations
    inner join last_runs on configurations.configuration_id = last_runs.configuration_id
    inner join snapshots on configurations.snapshot_id = snapshots.snapshot_id
)

select
    *,
    snapshot_id = arg_max(snapshot_id, last_run_at) over (partition by experiment, task)
    and last_run_at = max(last_run_at) over (partition by experiment, task, name, quantization, backend, embedder)
        as is_current
from named
