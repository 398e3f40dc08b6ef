-- A prediction is asked of older patients with enough measurements. Both are judged at that time, never later.
{{ config(materialized='table') }}

with prediction_times as (
    select distinct
        source,
        subject_id,
        prediction_time
    from {{ ref('stg_meds__labels') }}
),

enough_measurements as (
    select
        source,
        subject_id,
        min(event_time, {{ [var('min_measurements'), 1] | max }})[{{ var('min_measurements') }}] as reached_at
    from {{ ref('events') }}
    where kind = 'measurement' and drop_reason is null
    group by source, subject_id
),

described as (
    select
        prediction_times.*,
        patients.sex,
        date_sub('year', patients.born_at, prediction_times.prediction_time) as age,
        {{ var('min_measurements') }} = 0 or enough_measurements.reached_at <= prediction_times.prediction_time
            as has_enough
    from prediction_times
    left join {{ ref('stg_meds__patients') }} as patients using (source, subject_id)
    left join enough_measurements using (source, subject_id)
)

select
    * exclude (has_enough),
    case
        when not {{ var('apply_cohort_rules') }} then null
        when not coalesce(age >= {{ var('min_age') }}, false) then 'too_young'
        when not coalesce(has_enough, false) then 'few_measurements'
    end as drop_reason
from described
