with statistics as (
    {{ clustered_mean(ref('int_observations'), ['configuration_id', 'section', 'reference_kind', 'metric', 'scorer']) }}
),

outcomes as (
    select
        configuration_id,
        count(*) as n_cases,
        count(*) filter (where status = 'empty_input') as n_empty,
        count(*) filter (where status = 'failed') as n_failed,
        count(*) filter (where status = 'pending') as n_pending,
        count(*) filter (where dropped_tokens > 0) as n_truncated,
        count(*) filter (where is_cut_off) as n_cut_off
    from {{ ref('case_results') }}
    group by configuration_id
)

select
    configurations.configuration_id,
    configurations.experiment,
    configurations.task,
    configurations.name,
    configurations.model,
    configurations.quantization,
    configurations.approach,
    configurations.setting,
    configurations.window_hours,
    configurations.prior_notes,
    statistics.* exclude (configuration_id),
    outcomes.* exclude (configuration_id),
    configurations.is_synthetic,
    configurations.is_current
from statistics
inner join {{ ref('configurations') }} as configurations using (configuration_id)
inner join outcomes using (configuration_id)
