-- For each earlier day, a case sees that day's last daily note as it stood at the cutoff: a version stored later
-- may hold later facts. No note of the case's own day qualifies.
{{ config(materialized='table') }}

with known as (
    select
        cases.case_id,
        notes.source,
        notes.source_table,
        notes.source_row_id,
        notes.event_time,
        notes.note_date,
        notes.day_no
    from {{ ref('int_cases') }} as cases
    inner join {{ ref('int_target_notes') }} as notes using (source, encounter_id)
    where
        cases.task = 'assessment_plan'
        and notes.note_type = 'daily'
        and notes.note_date < cast(cases.cutoff_at as date)
        and coalesce(notes.available_at, notes.event_time) <= cases.cutoff_at
    qualify notes.note_no = max(notes.note_no) over (partition by cases.case_id, notes.note_date)
)

select
    *,
    note_date = max(note_date) over (partition by case_id) as is_latest
from known
