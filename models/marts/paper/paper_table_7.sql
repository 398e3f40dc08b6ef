with measured as (
    select * exclude (task) from {{ ref('int_rag_grid_scores') }}
    where task = 'discharge'
)

select * from ({{ beside_published('measured', 'table_7', ['model', 'grid_no', 'metric']) }})
