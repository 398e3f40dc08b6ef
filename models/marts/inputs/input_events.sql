select
    inputs.input_id,
    lines.line_no,
    sentences.event_time,
    sentences.source,
    sentences.source_table,
    sentences.source_row_id,
    sentences.kind,
    sentences.label,
    sentences.value,
    sentences.unit,
    sentences.sentence
from {{ ref('int_inputs') }} as inputs
inner join {{ ref('input_lines') }} as lines on inputs.input_id = lines.input_id
inner join {{ ref('int_sentences') }} as sentences
    on inputs.window_id = sentences.window_id and lines.content_time = sentences.line_time
where inputs.chronology = 'all' or (inputs.chronology = 'notes') = (sentences.kind = 'note')

union all by name

select
    inputs.input_id,
    layouts.first_line_no as line_no,
    layouts.note_time as event_time,
    windows.source,
    layouts.source_table,
    layouts.source_row_id,
    'prior_note' as kind,
    layouts.heading as label
from {{ ref('int_inputs') }} as inputs
inner join {{ ref('int_input_layouts') }} as layouts using (window_id, setting)
inner join {{ ref('windows') }} as windows using (window_id)
where layouts.kind = 'note'
