-- The paper does not say which input this table is for; its main one, combined over 24 hours, is taken.
with measured as (
    select * exclude (task, setting, window_hours, prior_notes, approach) from {{ ref('int_paper_scores') }}
    where task = 'discharge' and setting = 'combined' and window_hours = 24 and section <> 'all' and approach = 'direct'
)

select * from ({{ beside_published('measured', 'table_3', ['model', 'section', 'metric']) }})
