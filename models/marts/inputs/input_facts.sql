-- What an input states, for checking an output against: its measurements, drugs and notes.
select
    events.input_id,
    events.line_no,
    events.event_time,
    case
        when {{ is_measurement('events.kind') }} then 'measurement'
        when events.kind in ('input', 'prescription') then 'drug'
        else 'note'
    end as kind,
    events.label,
    case
        when events.kind = 'prior_note' then notes.text
        when events.kind in ('note', 'condition', 'procedure', 'other') then events.sentence
        else events.value
    end as value,
    events.unit,
    events.source_table,
    events.source_row_id,
    hidden.source_row_id as hidden_row_id
from {{ ref('input_events') }} as events
inner join {{ ref('int_inputs') }} using (input_id)
left join {{ ref('int_note_blocks') }} as notes using (source, source_table, source_row_id)
left join {{ ref('hidden_results') }} as hidden using (window_id, source_table, label)
