-- A minus B, case by case, on the cases that both have. Each pair appears in both directions.
with observations as (
    select
        observations.*,
        configurations.experiment,
        configurations.task
    from {{ ref('int_observations') }} as observations
    inner join {{ ref('configurations') }} as configurations using (configuration_id)
    where configurations.is_current
),

differences as (
    select
        own.experiment,
        own.task,
        own.configuration_id,
        other.configuration_id as other_configuration_id,
        own.section,
        own.reference_kind,
        own.metric,
        own.scorer,
        own.patient,
        own.unit,
        own.value - other.value as value
    from observations as own
    inner join observations as other using (experiment, task, case_id, section, reference_kind, metric, scorer)
    where own.configuration_id <> other.configuration_id
),

statistics as (
    {{ clustered_mean('differences', [
        'experiment', 'task', 'configuration_id', 'other_configuration_id',
        'section', 'reference_kind', 'metric', 'scorer',
    ], lowest=-1) }}
),

classes as (
    select
        configuration_id,
        condition as reference_kind,
        least(count(*) filter (where label), count(*) filter (where not label)) as rarer
    from {{ ref('predictions') }}
    group by configuration_id, condition
)

select
    statistics.* exclude (mean),
    statistics.mean as difference,
    own.name,
    other.name as other_name,
    other.approach = 'baseline' as other_is_baseline,
    case
        when metrics.direction = 0 then null
        -- Below these counts the interval's approximations fail.
        when statistics.n_patients < 10 or classes.rarer < 5 then 'too_few'
        when statistics.ci_low > 0 then if(metrics.direction > 0, 'better', 'worse')
        when statistics.ci_high < 0 then if(metrics.direction > 0, 'worse', 'better')
        else 'unclear'
    end as verdict
from statistics
inner join {{ ref('configurations') }} as own on statistics.configuration_id = own.configuration_id
inner join {{ ref('configurations') }} as other on statistics.other_configuration_id = other.configuration_id
inner join {{ ref('metrics') }} as metrics on statistics.metric = metrics.metric
left join classes
    on statistics.configuration_id = classes.configuration_id and statistics.reference_kind = classes.reference_kind
