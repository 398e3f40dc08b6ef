-- What a system that reads nothing, or only copies, would answer. A model has to beat these to be of any use.
with inputs as (
    select
        inputs.*,
        cases.task
    from {{ ref('int_inputs') }} as inputs
    inner join {{ ref('cases') }} as cases on inputs.case_id = cases.case_id
),

extracts as (
    select
        inputs.input_id,
        -- The end of the input, from the start of a word.
        if(
            length(chronologies.text) > {{ var('extract_chars') }},
            regexp_replace(right(chronologies.text, {{ var('extract_chars') }} + 1), '^\S*\s', ''),
            chronologies.text
        ) as text
    from inputs
    inner join {{ ref('int_chronologies') }} as chronologies using (window_id, chronology)
    where inputs.task = 'discharge'
)

select
    input_id,
    'extract' as model,
    unnest(['diagnosis', 'hospital_course', 'instructions', 'all']) as section,
    text
from extracts

union all by name

select
    inputs.input_id,
    'copy_yesterday' as model,
    'assessment_plan' as section,
    coalesce(plans.text, '') as text
from inputs
left join {{ ref('prior_plans') }} as plans on inputs.case_id = plans.case_id
where inputs.task = 'assessment_plan'

union all by name

select
    inputs.input_id,
    unnest(['always_yes', 'always_no']) as model,
    labels.condition,
    cast(unnest([1, 0]) as double) as probability
from inputs
inner join {{ ref('labels') }} as labels on inputs.case_id = labels.case_id
