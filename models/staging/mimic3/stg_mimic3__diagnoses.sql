select
    'mimic3' as source,
    cast(diagnoses.hadm_id as bigint) as encounter_id,
    diagnoses.seq_num as priority,
    titles.long_title as title
from {{ source('mimic3', 'diagnoses_icd') }} as diagnoses
left join {{ source('mimic3', 'd_icd_diagnoses') }} as titles on diagnoses.icd9_code = titles.icd9_code
