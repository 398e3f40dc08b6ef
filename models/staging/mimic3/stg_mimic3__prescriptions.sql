select
    'mimic3' as source,
    'prescriptions' as source_table,
    row_id as source_row_id,
    subject_id,
    hadm_id as encounter_id,
    'prescription' as kind,
    startdate as event_time,
    true as is_date_only,
    drug as label,
    case when drug_type ilike 'base' then 'carrier' end as drop_reason
from {{ source('mimic3', 'prescriptions') }}
