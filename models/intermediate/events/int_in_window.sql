-- Rule 3: keep what lies in the window and was known by its cutoff.
with events as (
    select
        *,
        if(kind = 'input', greatest(event_time, ended_at), event_time) as ran_until
    from {{ ref('events') }}
    where drop_reason is null
)

select
    windows.window_id,
    windows.task,
    events.source,
    events.source_table,
    events.source_row_id,
    events.subject_id,
    events.kind,
    -- An infusion that was already running stands at the window's start.
    greatest(events.event_time, windows.starts_at) as event_time,
    events.available_at,
    events.item_id,
    coalesce(events.label, 'Item ' || events.item_id) as label,
    events.value,
    -- A total covers the whole infusion, so it is true of the window only if all of the infusion lies inside.
    case
        when events.amount > 0 and events.event_time >= windows.starts_at and events.ran_until <= windows.cutoff_at
            then events.amount
    end as amount,
    events.unit,
    events.flag,
    events.note_type,
    events.note_series,
    case when events.available_at > windows.cutoff_at then 'not_yet_stored' end as drop_reason
from events
inner join {{ ref('windows') }} as windows
    on
        events.subject_id = windows.subject_id
        and events.source = windows.source
        and events.ran_until > windows.starts_at
        and events.event_time <= windows.cutoff_at
        -- A row without an admission belongs to the window in which it falls; a row of another admission never does.
        and coalesce(events.encounter_id = windows.encounter_id, true)
