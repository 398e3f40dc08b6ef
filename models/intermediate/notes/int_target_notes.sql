-- The cohort's notes that a model is asked to write: full discharge reports and physicians' daily notes.
{{ config(materialized='table') }}

select
    notes.source,
    notes.source_table,
    notes.source_row_id,
    notes.subject_id,
    notes.encounter_id,
    notes.note_type,
    notes.event_time,
    notes.available_at,
    cast(notes.event_time as date) as note_date,
    {{ hospital_day('cohort.admitted_at', 'notes.event_time') }} as day_no,
    -- Of several notes, or several saved versions of one, the highest number is the last.
    row_number() over (
        partition by notes.source, notes.encounter_id, notes.note_type
        order by notes.event_time, notes.available_at nulls first, notes.source_row_id
    ) as note_no
from {{ ref('events') }} as notes
inner join {{ ref('cohort') }} as cohort
    on
        notes.source = cohort.source
        and notes.encounter_id = cohort.encounter_id
        and notes.subject_id = cohort.subject_id
where notes.kind = 'note' and notes.note_type in ('discharge_report', 'daily') and notes.drop_reason is null
