-- Windows of one task can overlap. A row counts once: as kept if any of them keeps it.
select
    events.source,
    events.source_table,
    events.source_row_id,
    windows.task,
    windows.window_hours,
    if(bool_or(events.drop_reason is null), 'kept', min(events.drop_reason)) as fate
from {{ ref('window_events') }} as events
inner join {{ ref('windows') }} as windows on events.window_id = windows.window_id
group by events.source, events.source_table, events.source_row_id, windows.task, windows.window_hours
