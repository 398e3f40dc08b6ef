{{ config(materialized='table') }}

{% set summary_sections = "['diagnosis', 'hospital_course', 'instructions']" %}

with sections as (
    select
        cases.case_id,
        sections.section,
        sections.text
    from {{ ref('int_cases') }} as cases
    inner join {{ ref('int_note_sections') }} as sections
        on
            cases.source = sections.source
            and cases.reference_table = sections.source_table
            and cases.reference_row_id = sections.source_row_id
),

billed as (
    {{ staged('billed_diagnoses') }}
)

select
    case_id,
    section,
    'note' as kind,
    text
from sections

union all

-- The whole summary is a fair reference only where the note has all three sections.
select
    case_id,
    'all' as section,
    'note' as kind,
    string_agg(text, chr(10) || chr(10) order by list_position({{ summary_sections }}, section)) as text
from sections
group by case_id
having count(*) = len({{ summary_sections }})

union all

-- Codes are assigned after the stay, so they are a reference and never an input.
select
    cases.case_id,
    'diagnosis' as section,
    'billed' as kind,
    string_agg(billed.title, chr(10) order by billed.priority, billed.title) as text
from {{ ref('int_cases') }} as cases
inner join billed using (source, encounter_id)
where cases.task = 'discharge' and billed.title is not null
group by cases.case_id
