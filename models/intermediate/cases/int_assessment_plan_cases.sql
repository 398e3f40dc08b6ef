-- One case per day with a daily note, from the second such day on: the first has no earlier note to build on.
-- The day's last note is the reference, and its chart time the cutoff.
with last_notes as (
    select *
    from {{ ref('int_target_notes') }}
    where note_type = 'daily'
    qualify note_no = max(note_no) over (partition by source, encounter_id, note_date)
),

days as (
    {% if var('assessment_plan_every_day') %}
        select
            source,
            encounter_id,
            cast(unnest(generate_series(
                cast(admitted_at as date), cast(discharged_at as date), interval 1 day
            )) as date) as note_date
        from {{ ref('cohort') }}
    {% else %}
        select
            source,
            encounter_id,
            note_date
        from last_notes
        qualify note_date > min(note_date) over (partition by source, encounter_id)
    {% endif %}
)

select
    concat_ws(':', 'assessment_plan', days.source, days.encounter_id, days.note_date) as case_id,
    'assessment_plan' as task,
    cohort.source,
    cohort.subject_id,
    cohort.encounter_id,
    cohort.age,
    cohort.sex,
    cohort.admitted_at,
    coalesce(last_notes.event_time, {{ end_of_day('days.note_date', 'cohort.discharged_at') }}) as cutoff_at,
    last_notes.source_table as reference_table,
    last_notes.source_row_id as reference_row_id
from days
inner join {{ ref('cohort') }} as cohort using (source, encounter_id)
left join last_notes using (source, encounter_id, note_date)
