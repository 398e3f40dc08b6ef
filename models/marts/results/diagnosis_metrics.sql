with observations as (
    select *
    from {{ ref('int_prediction_values') }}
    inner join {{ ref('int_case_units') }} using (configuration_id, case_id)
),

statistics as (
    {{ clustered_mean('observations', ['configuration_id', 'condition', 'split', 'metric']) }}
),

splits as (
    select
        configuration_id,
        condition,
        coalesce(split, 'all') as split,
        count(*) as n,
        count(*) filter (where label) as positives
    from {{ ref('predictions') }}
    group by configuration_id, condition, rollup(split)
),

wide as (
    select
        {% for metric in ['accuracy', 'f1', 'macro_f1', 'auroc', 'auprc'] %}
            min(mean) filter (where metric = '{{ metric }}') as {{ metric }},
            min(ci_low) filter (where metric = '{{ metric }}') as {{ metric }}_low,
            min(ci_high) filter (where metric = '{{ metric }}') as {{ metric }}_high,
        {% endfor %}
        configuration_id,
        condition,
        split
    from statistics
    group by configuration_id, condition, split
)

select
    splits.*,
    configurations.experiment,
    configurations.name,
    configurations.model,
    configurations.approach,
    wide.* exclude (configuration_id, condition, split)
from splits
inner join wide using (configuration_id, condition, split)
inner join {{ ref('configurations') }} as configurations using (configuration_id)
where configurations.task = 'diagnosis' and configurations.is_current
