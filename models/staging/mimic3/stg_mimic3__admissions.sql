with icu_stays as (
    select
        hadm_id,
        count(*) as icu_stays,
        max(los) as longest_icu_days
    from {{ source('mimic3', 'icustays') }}
    group by hadm_id
)

select
    'mimic3' as source,
    cast(admissions.subject_id as bigint) as subject_id,
    cast(admissions.hadm_id as bigint) as encounter_id,
    -- date_sub counts completed years. Birth dates of patients over 89 are shifted back by 300 years.
    case when patients.dob is not null then least(date_sub('year', patients.dob, admissions.admittime), 90) end as age,
    patients.gender as sex,
    admissions.admittime as admitted_at,
    admissions.dischtime as discharged_at,
    coalesce(admissions.hospital_expire_flag = 1, admissions.deathtime is not null) as died_in_hospital,
    coalesce(icu_stays.icu_stays, 0) as icu_stays,
    icu_stays.longest_icu_days
from {{ source('mimic3', 'admissions') }} as admissions
left join {{ source('mimic3', 'patients') }} as patients on admissions.subject_id = patients.subject_id
left join icu_stays on admissions.hadm_id = icu_stays.hadm_id
