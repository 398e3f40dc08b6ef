select
    inputs.input_id,
    inputs.case_id,
    inputs.setting,
    inputs.window_hours,
    inputs.window_id,
    inputs.is_empty,
    coalesce((
        select string_agg(concat_ws(chr(10), layout.heading, blocks.text), chr(10) || chr(10) order by layout.position)
        from {{ ref('input_blocks') }} as layout
        inner join {{ ref('blocks') }} as blocks on layout.block_hash = blocks.block_hash
        where layout.input_id = inputs.input_id
    ), '') as text
from {{ ref('int_inputs') }} as inputs
