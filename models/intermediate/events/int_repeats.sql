-- Rule 6: bedside systems re-chart unchanged values, so only the latest of a run is kept. Runs are judged inside
-- the window, so nothing after the cutoff has any effect. Doses do repeat: one goes only if its twin is simultaneous.
{{ config(materialized='table') }}

select
    window_id,
    source_table,
    source_row_id,
    'repeated' as drop_reason
from {{ ref('int_abnormal') }}
where drop_reason is null and kind <> 'note'
qualify
    lead(event_time) over (
        -- Without a value or an amount, the unit is not shown and cannot tell two rows apart.
        -- One hash sorts far faster than four columns.
        partition by window_id, hash(label, value, amount, if(value is null and amount is null, null, unit))
        order by event_time, source_table, source_row_id
    ) <= event_time + to_minutes(if({{ is_measurement() }}, {{ var('repeat_window_minutes') }}, 0))
