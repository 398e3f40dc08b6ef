-- No discharge summary or addendum in any input, and no physician's note of the day being written, in any version.
select
    cases.case_id,
    shown.source_table,
    shown.source_row_id
from {{ ref('int_shown_rows') }} as shown
inner join {{ ref('windows') }} as windows on shown.window_id = windows.window_id
inner join {{ ref('int_cases') }} as cases on windows.case_id = cases.case_id
inner join {{ ref('events') }} as notes
    on
        shown.source_row_id = notes.source_row_id
        and shown.source_table = notes.source_table
        and cases.source = notes.source
where
    notes.note_type is not null
    and (
        notes.note_type in ('discharge_report', 'discharge_addendum')
        or (
            cases.task = 'assessment_plan'
            and notes.note_type in ('daily', 'physician')
            and cast(notes.event_time as date) >= cast(cases.cutoff_at as date)
        )
    )
