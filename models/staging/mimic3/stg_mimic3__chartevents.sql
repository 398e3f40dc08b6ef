select
    'mimic3' as source,
    'chartevents' as source_table,
    chart.row_id as source_row_id,
    chart.subject_id,
    chart.hadm_id as encounter_id,
    'chart' as kind,
    chart.charttime as event_time,
    chart.itemid as item_id,
    items.label,
    coalesce(chart.value, cast(chart.valuenum as varchar)) as value,
    chart.valueuom as unit,
    -- CareVue has neither warnings nor error marks: both are NULL on every one of its rows.
    case chart.warning when 1 then 'abnormal' when 0 then 'normal' else 'unknown' end as flag,
    case when chart.error = 1 then 'error' end as drop_reason
from {{ source('mimic3', 'chartevents') }} as chart
left join {{ dictionary(source('mimic3', 'd_items')) }} as items on chart.itemid = items.itemid
