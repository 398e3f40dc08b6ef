with observations as (
    select
        configurations.experiment,
        configurations.task,
        configurations.model,
        configurations.approach,
        observations.scorer,
        results.input_tokens,
        {{ length_bucket('results.input_tokens') }} as up_to_tokens,
        observations.patient,
        observations.unit,
        observations.value
    from {{ ref('int_observations') }} as observations
    inner join {{ ref('case_results') }} as results using (configuration_id, case_id)
    inner join {{ ref('configurations') }} as configurations using (configuration_id)
    where
        configurations.is_current
        and observations.metric = 'average'
        and observations.reference_kind = 'note'
        and observations.section in ('all', 'assessment_plan')
        and results.input_tokens is not null
),

statistics as (
    {{ clustered_mean('observations', ['experiment', 'task', 'model', 'approach', 'scorer', 'up_to_tokens']) }}
),

correlations as (
    select
        experiment,
        task,
        model,
        approach,
        scorer,
        nullif(corr(value, input_tokens), 'nan') as correlation
    from observations
    group by experiment, task, model, approach, scorer
)

select * from statistics
inner join correlations using (experiment, task, model, approach, scorer)
