-- A window runs from just after its start up to and including the case's cutoff.
{{ config(materialized='table') }}

{% set asked = var('discharge_window_hours') %}
{% set discharge_hours = [asked] if asked is number or asked is string else asked %}

with lengths (task, window_hours, line_minutes, cutoff_name) as (
    values
    {% for hours in discharge_hours | unique %}
        ('discharge', {{ 'null' if hours == 'stay' else hours }}, 1, 'discharge'),
    {% endfor %}
    ('assessment_plan', {{ var('assessment_plan_window_hours') }}, 1, 'this note'),
    ('diagnosis', {{ var('diagnosis_window_days') }} * 24, {{ var('diagnosis_chunk_hours') }} * 60, 'today')
)

select
    cast(row_number() over (order by cases.case_id, lengths.window_hours) as integer) as window_id,
    cases.case_id,
    cases.task,
    cases.source,
    cases.subject_id,
    cases.encounter_id,
    cast(lengths.window_hours as integer) as window_hours,
    -- The whole stay has no length. It opens before admission, to take in the emergency department's labs.
    coalesce(
        cases.cutoff_at - to_hours(cast(lengths.window_hours as integer)),
        cases.admitted_at - to_hours({{ var('stay_lead_in_hours') }})
    ) as starts_at,
    cases.cutoff_at,
    cases.admitted_at,
    lengths.line_minutes,
    lengths.cutoff_name
from {{ ref('int_cases') }} as cases
inner join lengths on cases.task = lengths.task
