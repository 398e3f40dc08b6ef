-- What each line says, in a fixed order: results, then treatments, then notes. Item numbers keep a lab
-- panel together; in the chart it takes names to put a systolic pressure beside its diastolic.
{{ config(materialized='table') }}

{% set fixed_order %}
    event_time,
    list_position(['lab', 'chart', 'measurement', 'input', 'prescription'], kind),
    if(kind = 'chart', label, ''),
    coalesce(item_id, 0),
    source_row_id
{% endset %}

select
    window_id,
    line_time,
    string_agg(sentence, ' ' order by {{ fixed_order }}) filter (where kind <> 'note') as tabular,
    string_agg(sentence, ' ' order by event_time, source_table, source_row_id) filter (where kind = 'note') as notes
from {{ ref('int_sentences') }}
group by window_id, line_time
