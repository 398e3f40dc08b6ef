-- Rule 4: bedside systems copy lab results into the chart, without their flags. The lab's own row wins.
-- This comes before the abnormal filter, or normal labs would return through their copies.
with copies as (
    select distinct
        labs.window_id,
        labs.event_time,
        pairs.chart_item_id as item_id,
        {{ comparable_result('labs.value') }} as result
    from {{ ref('int_allowed_notes') }} as labs
    inner join {{ ref('lab_chart_pairs') }} as pairs on labs.item_id = pairs.lab_item_id
    where labs.kind = 'lab' and labs.item_id is not null
),

copied_results as (
    select
        window_id,
        event_time,
        item_id,
        list(result) as results
    from copies
    group by window_id, event_time, item_id
)

select
    events.* exclude (drop_reason),
    coalesce(events.drop_reason, case
        when events.kind <> 'chart' or copied_results.results is null then null
        when list_contains(copied_results.results, {{ comparable_result('events.value') }}) then 'lab_copy'
    end) as drop_reason
from {{ ref('int_allowed_notes') }} as events
left join copied_results using (window_id, event_time, item_id)
