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
        }) filter (where kind <> 'note')) as events,
        string_agg(sentence, ' ' order by event_time, source_table, source_row_id) filter (where kind = 'note') as notes
    from {{ ref('int_sentences') }}
    group by window_id, line_time
)

select
    window_id,
    line_time,
    array_to_string(list_transform(events, lambda event: event.sentence), ' ') as tabular,
    notes
from lines
