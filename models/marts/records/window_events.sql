-- Every event in every window, with the first rule that dropped it.
with duplicates as (
    select * from {{ ref('int_repeats') }}
    union all by name
    select * exclude (pasted_paragraphs) from {{ ref('int_pasted_paragraphs') }}
)

select
    events.window_id,
    events.source,
    events.source_table,
    events.source_row_id,
    events.kind,
    events.event_time,
    events.item_id,
    events.label,
    coalesce(duplicates.text, events.value) as value,
    events.amount,
    events.unit,
    events.flag,
    coalesce(events.drop_reason, duplicates.drop_reason) as drop_reason
from {{ ref('int_abnormal') }} as events
left join duplicates using (window_id, source_table, source_row_id)
