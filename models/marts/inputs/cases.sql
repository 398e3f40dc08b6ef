{{ config(materialized='table') }}

with cases as (
    select
        case_id,
        task,
        source,
        subject_id,
        encounter_id,
        age,
        cutoff_at,
        day_no,
        is_held_out
    from {{ ref('int_cases') }}
)

select * from cases

union all

select distinct cases.* replace (probes.case_id as case_id, 'temporal_probe' as task)
from {{ ref('int_probes') }} as probes
inner join {{ ref('windows') }} as windows on probes.window_id = windows.window_id
inner join cases on windows.case_id = cases.case_id
