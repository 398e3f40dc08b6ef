with measured as (
    select * exclude (task, window_hours, prior_notes, section) from {{ ref('int_paper_scores') }}
    where task = 'assessment_plan' and prior_notes = 'real'
)

select * from ({{ beside_published('measured', 'table_4', ['model', 'approach', 'setting', 'metric']) }})
