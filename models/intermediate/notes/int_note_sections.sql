-- A section runs from its heading to the next known heading. Each section opens once, at its most specific heading,
-- so sub-headings, repeats and the headings of pasted reports do not cut it short.
{{ config(materialized='table') }}

{% set note = 'source, source_table, source_row_id' %}

with known as (
    select *
    from {{ ref('int_note_headings') }}
    where section is not null
    -- A catheterisation report among the results has a "final diagnosis" that is not the admission's.
    qualify not (
        section = 'diagnosis' and priority > 1
        and lag(section, 1, '') over (partition by {{ note }} order by line_no) = 'results'
    )
),

openings as (
    select *
    from known
    qualify section = 'end' or row_number() over (partition by {{ note }}, section order by priority, line_no) = 1
),

extents as (
    select
        *,
        lead(line_no - 1, 1, -1) over (partition by {{ note }} order by line_no) as last_line_no
    from openings
),

cut as (
    select
        extents.*,
        array_to_string(string_split(notes.text, chr(10))[extents.line_no:extents.last_line_no], chr(10)) as text
    from extents
    inner join {{ ref('int_note_texts') }} as notes using (source, source_table, source_row_id)
    where extents.section in ('diagnosis', 'hospital_course', 'instructions', 'assessment_plan')
),

cleaned as (
    select
        source,
        source_table,
        source_row_id,
        section,
        {{ clean_note("regexp_replace(text, '^[^:\\n]*:?', '')") }} as text
    from cut
)

-- A dictated note is signed above its closing heading, and "M.D." is all that de-identification leaves of that.
select * replace (regexp_replace(text, '\n+[, ]*M\.D\.[ \d-]*$', '') as text) from cleaned
where regexp_matches(text, '\pL')
