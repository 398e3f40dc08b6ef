-- What each line says, in a fixed order: results, then treatments, then notes. Item numbers keep a lab
-- panel together; in the chart it takes names to put a systolic pressure beside its diastolic.
with lines as (
    select
        window_id,
        line_time,
        list_sort(list({
            'time': event_time,
            'kind': list_position(['lab', 'chart', 'measurement', 'input', 'prescription'], kind),
            'name': if(kind = 'chart', label, ''),
            'item': item_id,
            'row': source_row_id,
            'sentence': sentence
        })) as events,
        kind = 'note' as is_note
    from {{ ref('int_sentences') }}
    group by window_id, line_time, is_note
),

joined as (
    select
        * exclude (events),
        array_to_string(list_transform(events, lambda event: event.sentence), ' ') as text
    from lines
)

select
    window_id,
    line_time,
    min(text) filter (where not is_note) as tabular,
    min(text) filter (where is_note) as notes
from joined
group by window_id, line_time
