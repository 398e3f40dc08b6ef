-- The paper does not say which input this table is for; its main one, combined over 24 hours, is taken.
with measured as (
    select * exclude (task, setting, window_hours, prior_notes, section) from {{ ref('int_paper_scores') }}
    where task = 'discharge' and setting = 'combined' and window_hours = 24 and section = 'all'
)

select * from ({{ beside_published('measured', 'table_2', ['model', 'approach', 'metric']) }})
