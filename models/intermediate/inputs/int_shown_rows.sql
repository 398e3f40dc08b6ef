-- Every raw row whose text is in some input of a window: what the leak tests examine.
select
    window_id,
    source_table,
    source_row_id
from {{ ref('int_sentences') }}

union all

select
    window_id,
    source_table,
    source_row_id
from {{ ref('int_input_layouts') }}
where kind = 'note'
