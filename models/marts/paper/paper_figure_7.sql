with lengths as (
    select distinct
        configurations.experiment,
        configurations.model,
        results.case_id,
        results.input_id,
        results.input_tokens
    from {{ ref('case_results') }} as results
    inner join {{ ref('configurations') }} as configurations using (configuration_id)
    where configurations.is_current and configurations.task = 'diagnosis' and results.input_tokens is not null
),

measurements as (
    select
        input_id,
        count(distinct label) as distinct_measurements
    from {{ ref('input_events') }}
    where kind = 'measurement' and input_id in (select lengths.input_id from lengths)
    group by input_id
)

select
    lengths.* exclude (input_id),
    measurements.distinct_measurements,
    published.mean as published_mean_tokens,
    published.distinct_measurements as published_mean_measurements
from lengths
left join measurements on lengths.input_id = measurements.input_id
left join {{ ref('published_lengths') }} as published on published.setting = 'six_hour'
