-- Judged by the raw row's own patient and times, not by what the window models made of them.
select
    cases.case_id,
    shown.source_table,
    shown.source_row_id,
    if(events.subject_id <> cases.subject_id, 'another patient', 'after the cutoff') as leak
from {{ ref('int_shown_rows') }} as shown
inner join {{ ref('windows') }} as windows on shown.window_id = windows.window_id
inner join {{ ref('int_cases') }} as cases on windows.case_id = cases.case_id
inner join {{ ref('events') }} as events
    on
        shown.source_row_id = events.source_row_id
        and shown.source_table = events.source_table
        and cases.source = events.source
where events.subject_id <> cases.subject_id or greatest(events.event_time, events.available_at) > cases.cutoff_at
