-- One case per admission. Its reference is the last full report: earlier ones are interim, and addenda are partial.
with last_reports as (
    select *
    from {{ ref('int_target_notes') }}
    where note_type = 'discharge_report'
    qualify note_no = max(note_no) over (partition by source, encounter_id)
)

select
    concat_ws(':', 'discharge', cohort.source, cohort.encounter_id) as case_id,
    'discharge' as task,
    cohort.source,
    cohort.subject_id,
    cohort.encounter_id,
    cohort.age,
    cohort.sex,
    cohort.admitted_at,
    cohort.discharged_at as cutoff_at,
    last_reports.source_table as reference_table,
    last_reports.source_row_id as reference_row_id
from {{ ref('cohort') }} as cohort
left join last_reports using (source, encounter_id)
where cohort.encounter_id is not null
