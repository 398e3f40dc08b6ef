with measured as (
    select * exclude (task) from {{ ref('int_rag_grid_scores') }}
    where task = 'assessment_plan'
)

select * from ({{ beside_published('measured', 'table_8', ['model', 'grid_no', 'metric']) }})
