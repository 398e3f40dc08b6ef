-- Accuracy broken down four ways. By position, it is the lost-in-the-middle curve.
with observations as (
    select
        results.configuration_id,
        unnest(['overall', 'kind', 'input_tokens', 'position', 'evidence']) as breakdown,
        unnest([
            'all',
            results.kind,
            cast({{ length_bucket('results.input_tokens') }} as varchar),
            printf('%.1f', least(floor(results.evidence_position * 5), 4) / 5 + 0.1),
            if(results.evidence_survived, 'survived', 'lost')
        ]) as bucket,
        units.patient,
        results.generation_id as unit,
        cast(results.is_correct as double) as value
    from {{ ref('probe_results') }} as results
    inner join {{ ref('int_case_units') }} as units using (configuration_id, case_id)
),

statistics as (
    {{ clustered_mean('observations', ['configuration_id', 'breakdown', 'bucket']) }}
)

select
    configurations.experiment,
    configurations.name,
    configurations.model,
    configurations.approach,
    configurations.setting,
    configurations.passage_order,
    statistics.*
from statistics
inner join {{ ref('configurations') }} as configurations using (configuration_id)
where configurations.is_current and statistics.bucket is not null
