select
    cases.source,
    cases.task,
    inputs.setting,
    inputs.window_hours,
    count(*) as inputs,
    count(*) filter (where inputs.is_empty) as empty_inputs
from {{ ref('int_inputs') }} as inputs
inner join {{ ref('cases') }} as cases on inputs.case_id = cases.case_id
group by cases.source, cases.task, inputs.setting, inputs.window_hours
