with icu_stays as (
    select
        hadm_id,
        count(*) as icu_stays,
        max(los) as longest_icu_days
    from {{ source('mimic4', 'icustays') }}
    group by hadm_id
)

select
    'mimic4' as source,
    cast(admissions.subject_id as bigint) as subject_id,
    cast(admissions.hadm_id as bigint) as encounter_id,
    -- There is no birth date, only the age in an anchor year. Everyone over 89 then has the anchor age 91.
    case
        when patients.anchor_age is not null
            then least(patients.anchor_age + year(admissions.admittime) - patients.anchor_year, 90)
    end as age,
    patients.gender as sex,
    admissions.admittime as admitted_at,
    admissions.dischtime as discharged_at,
    coalesce(admissions.hospital_expire_flag = 1, admissions.deathtime is not null) as died_in_hospital,
    coalesce(icu_stays.icu_stays, 0) as icu_stays,
    icu_stays.longest_icu_days
from {{ source('mimic4', 'admissions') }} as admissions
left join {{ source('mimic4', 'patients') }} as patients on admissions.subject_id = patients.subject_id
left join icu_stays on admissions.hadm_id = icu_stays.hadm_id
