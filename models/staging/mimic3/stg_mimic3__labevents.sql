with items as (
    select
        itemid,
        min({{ lab_label('label', 'fluid') }}) as label
    from {{ source('mimic3', 'd_labitems') }}
    group by itemid
)

select
    'mimic3' as source,
    'labevents' as source_table,
    labs.row_id as source_row_id,
    labs.subject_id,
    labs.hadm_id as encounter_id,
    'lab' as kind,
    labs.charttime as event_time,
    labs.itemid as item_id,
    items.label,
    coalesce(labs.value, cast(labs.valuenum as varchar)) as value,
    labs.valueuom as unit,
    case when labs.flag ilike 'abnormal' then 'abnormal' else 'normal' end as flag
from {{ source('mimic3', 'labevents') }} as labs
left join items on labs.itemid = items.itemid
