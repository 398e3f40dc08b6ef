-- How often each reference section was found in the notes that should have it.
with expected (task, section) as (
    values
    ('discharge', 'diagnosis'),
    ('discharge', 'hospital_course'),
    ('discharge', 'instructions'),
    ('discharge', 'all'),
    ('assessment_plan', 'assessment_plan')
)

select
    cases.source,
    cases.task,
    expected.section,
    count(*) as cases,
    count(cases.reference_row_id) as notes,
    count(found.case_id) as found,
    count(found.case_id) / nullif(count(cases.reference_row_id), 0) as found_share
from {{ ref('int_cases') }} as cases
inner join expected on cases.task = expected.task
left join {{ ref('reference_texts') }} as found
    on cases.case_id = found.case_id and expected.section = found.section and found.kind = 'note'
group by cases.source, cases.task, expected.section
