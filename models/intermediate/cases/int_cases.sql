-- The cases that have windows of their own.
{{ config(materialized='table') }}

with cases as (
    select * from {{ ref('int_discharge_cases') }}
    union all by name
    select * from {{ ref('int_assessment_plan_cases') }}
    union all by name
    select
        concat_ws(':', 'diagnosis', source, subject_id, strftime(prediction_time, '%Y-%m-%dT%H%M%S')) as case_id,
        'diagnosis' as task,
        source,
        subject_id,
        age,
        sex,
        prediction_time as cutoff_at
    from {{ ref('int_prediction_times') }}
    where drop_reason is null
)

select
    *,
    case when admitted_at is not null then {{ hospital_day('admitted_at', 'cutoff_at') }} end as day_no,
    {{ seeded_draw("'held out'", 'source', 'subject_id') }} < {{ var('held_out_share') }} as is_held_out
from cases
