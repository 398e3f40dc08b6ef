-- Older ICU patients whose stay was long enough to need summarizing. Deaths stay in.
{{ config(materialized='table') }}

with admissions as (
    {{ staged('admissions') }}
)

select
    *,
    case
        when discharged_at is null then 'not_discharged'
        when not {{ var('apply_cohort_rules') }} then null
        when not coalesce(age >= {{ var('min_age') }}, false) then 'too_young'
        when icu_stays = 0 then 'no_icu_stay'
        when epoch(discharged_at - admitted_at) <= {{ var('min_stay_hours') }} * 3600 then 'short_stay'
        when {{ var('min_icu_days') }} > 0 and coalesce(longest_icu_days, 0) <= {{ var('min_icu_days') }}
            then 'short_icu_stay'
        when {{ var('survivors_only') }} and died_in_hospital then 'died'
    end as drop_reason
from admissions
