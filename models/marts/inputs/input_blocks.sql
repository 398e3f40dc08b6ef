select
    inputs.input_id,
    layouts.position,
    layouts.kind,
    layouts.heading,
    layouts.block_hash,
    layouts.first_line_no,
    layouts.note_time,
    layouts.source_table,
    layouts.source_row_id,
    layouts.assessment_plan
from {{ ref('int_inputs') }} as inputs
inner join {{ ref('int_input_layouts') }} as layouts using (window_id, setting)
