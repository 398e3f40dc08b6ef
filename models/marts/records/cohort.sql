{{ config(materialized='table') }}

select
    source,
    subject_id,
    encounter_id,
    age,
    sex,
    admitted_at,
    discharged_at,
    died_in_hospital
from {{ ref('int_admissions') }}
where drop_reason is null

union all by name

select
    source,
    subject_id,
    min(age) as age,
    min(sex) as sex
from {{ ref('int_prediction_times') }}
where drop_reason is null
group by source, subject_id
