select
    'mimic3' as source,
    'inputevents_mv' as source_table,
    inputs.row_id as source_row_id,
    inputs.subject_id,
    inputs.hadm_id as encounter_id,
    'input' as kind,
    inputs.starttime as event_time,
    inputs.endtime as ended_at,
    inputs.itemid as item_id,
    items.label,
    inputs.amount,
    inputs.rate,
    inputs.amountuom as unit,
    -- A rewritten order was never given, and only some of them carry a cancel reason.
    case
        when inputs.statusdescription ilike 'rewritten' then 'rewritten'
        when inputs.cancelreason <> 0 then 'cancelled'
    end as drop_reason
from {{ source('mimic3', 'inputevents_mv') }} as inputs
left join {{ dictionary(source('mimic3', 'd_items')) }} as items on inputs.itemid = items.itemid
