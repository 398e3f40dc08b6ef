-- The abnormal filter hides recovery: a model sees the last high creatinine and not the normal one after it.
with results as (
    select
        window_id,
        source_table,
        label,
        max(event_time) filter (where drop_reason is null) as last_shown_at,
        max(event_time) filter (where drop_reason = 'normal') as event_time,
        arg_max(source_row_id, (event_time, source_row_id)) filter (where drop_reason = 'normal') as source_row_id,
        arg_max(value, (event_time, source_row_id)) filter (where drop_reason = 'normal') as value
    from {{ ref('window_events') }}
    where {{ is_measurement() }}
    group by window_id, source_table, label
)

select * exclude (last_shown_at) from results
where event_time > last_shown_at
