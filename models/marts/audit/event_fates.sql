-- Where each raw row went. Filter this view by source_table and source_row_id; event_ledger has the totals.
with kinds as (
    select distinct * exclude (subject_id) from {{ ref('int_window_kinds') }}
)

select
    events.source,
    events.source_table,
    events.source_row_id,
    kinds.task,
    kinds.window_hours,
    coalesce(fates.fate, {{ fate_outside_windows('events.drop_reason', 'patients.task is not null') }}) as fate
from {{ ref('events') }} as events
inner join kinds on events.source = kinds.source
left join {{ ref('int_window_kinds') }} as patients
    on
        events.source = patients.source
        and events.subject_id = patients.subject_id
        and kinds.task = patients.task
        and kinds.window_hours is not distinct from patients.window_hours
left join {{ ref('int_window_fates') }} as fates
    on
        events.source = fates.source
        and events.source_table = fates.source_table
        and events.source_row_id = fates.source_row_id
        and kinds.task = fates.task
        and kinds.window_hours is not distinct from fates.window_hours
