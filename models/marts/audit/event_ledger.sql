-- The count of event_fates, without joining every raw row to every kind of window: all rows are first counted by
-- patient as if no window held any, and those that one does hold are then moved to the fate they met there.
{{ config(materialized='table') }}

with kinds as (
    select distinct * exclude (subject_id) from {{ ref('int_window_kinds') }}
),

by_patient as (
    select
        source,
        source_table,
        subject_id,
        drop_reason,
        count(*) as row_count
    from {{ ref('events') }}
    group by source, source_table, subject_id, drop_reason
),

in_windows as (
    select
        source,
        source_table,
        task,
        window_hours,
        fate,
        count(*) as row_count
    from {{ ref('int_window_fates') }}
    group by source, source_table, task, window_hours, fate
),

entries as (
    select
        by_patient.source,
        by_patient.source_table,
        kinds.task,
        kinds.window_hours,
        {{ fate_outside_windows('by_patient.drop_reason', 'patients.task is not null') }} as fate,
        by_patient.row_count
    from by_patient
    inner join kinds on by_patient.source = kinds.source
    left join {{ ref('int_window_kinds') }} as patients
        on
            by_patient.source = patients.source
            and by_patient.subject_id = patients.subject_id
            and kinds.task = patients.task
            and kinds.window_hours is not distinct from patients.window_hours
    union all
    select * from in_windows
    union all
    select * replace ('outside_window' as fate, -row_count as row_count) from in_windows
)

select
    source,
    source_table,
    task,
    window_hours,
    fate,
    cast(sum(row_count) as bigint) as row_count
from entries
group by source, source_table, task, window_hours, fate
having sum(entries.row_count) <> 0
