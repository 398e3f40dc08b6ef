select
    'mimic4' as source,
    cast(diagnoses.hadm_id as bigint) as encounter_id,
    diagnoses.seq_num as priority,
    titles.long_title as title
from {{ source('mimic4', 'diagnoses_icd') }} as diagnoses
left join {{ source('mimic4', 'd_icd_diagnoses') }} as titles
    on diagnoses.icd_code = titles.icd_code and diagnoses.icd_version = titles.icd_version
