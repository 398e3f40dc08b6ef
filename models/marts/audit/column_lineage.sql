-- One row per column and column that it is made from.
-- Models record their own as they are built; Python steps declare theirs.
with steps (relation, column_name, from_relation, from_column, kind, step) as (
    {{ step_edges() }}
)

select
    relation,
    column_name,
    from_relation,
    from_column,
    kind,
    cast(null as varchar) as step
from {{ source('lineage', 'edges') }}

union all

select * from steps
