select
    'mimic3' as source,
    'noteevents' as source_table,
    row_id as source_row_id,
    subject_id,
    hadm_id as encounter_id,
    'note' as kind,
    coalesce(charttime, chartdate) as event_time,
    charttime is null as is_date_only,
    storetime as available_at,
    coalesce(split_part(category, '/', 1), 'Clinical') || ' note' as label,
    text as value,
    case
        when category ilike 'discharge summary' and description ilike 'report' then 'discharge_report'
        when category ilike 'discharge summary' or description ilike '%discharge summ%' then 'discharge_addendum'
        -- Surgical units call their daily note an intensivist or ICU note.
        when category ilike 'physician' and regexp_matches(description, '(?i)progress|intensivist|icu note')
            then 'daily'
        when category ilike 'physician' then 'physician'
        when category ilike 'nursing%' then 'nursing'
        when category ilike 'radiology' then 'radiology'
        else 'other'
    end as note_type,
    concat_ws('|', description, cgid) as note_series,
    case when iserror not in ('0', '0.0') then 'error' end as drop_reason
from {{ source('mimic3', 'noteevents') }}
