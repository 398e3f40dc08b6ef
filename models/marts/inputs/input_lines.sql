select
    inputs.input_id,
    layouts.first_line_no + lines.line_no - 1 as line_no,
    lines.line_time,
    lines.content_time,
    lines.day_name,
    lines.label,
    lines.anchor,
    lines.content
from {{ ref('int_inputs') }} as inputs
inner join {{ ref('int_input_layouts') }} as layouts using (window_id, setting)
inner join {{ ref('int_lines') }} as lines using (window_id, chronology)
where layouts.kind = 'events'
