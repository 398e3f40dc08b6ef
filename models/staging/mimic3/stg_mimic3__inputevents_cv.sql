select
    'mimic3' as source,
    'inputevents_cv' as source_table,
    inputs.row_id as source_row_id,
    inputs.subject_id,
    inputs.hadm_id as encounter_id,
    'input' as kind,
    inputs.charttime as event_time,
    inputs.itemid as item_id,
    items.label,
    inputs.amount,
    inputs.rate,
    inputs.amountuom as unit
from {{ source('mimic3', 'inputevents_cv') }} as inputs
left join {{ dictionary(source('mimic3', 'd_items')) }} as items on inputs.itemid = items.itemid
