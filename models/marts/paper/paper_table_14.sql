with measured as (
    select * exclude (task, window_hours, approach, section) from {{ ref('int_paper_scores') }}
    where task = 'assessment_plan' and approach = 'direct'
)

select * from ({{ beside_published('measured', 'table_14', ['model', 'prior_notes', 'setting', 'metric']) }})
