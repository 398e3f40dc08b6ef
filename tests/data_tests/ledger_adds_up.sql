-- For every task and window length, the fates add up to the rows of the raw table, and none is negative.
with raw_counts as (
    select
        cast(null as varchar) as source,
        cast(null as varchar) as source_table,
        0 as row_count
    {% for source, table, relation in raw_event_tables() %}
        union all
        select
            '{{ source }}' as source,
            '{{ table }}' as source_table,
            count(*) as row_count
        from {{ relation }}
    {% endfor %}
),

kinds as (
    select distinct * exclude (subject_id) from {{ ref('int_window_kinds') }}
)

select
    raw_counts.source,
    raw_counts.source_table,
    kinds.task,
    kinds.window_hours
from raw_counts
inner join kinds on raw_counts.source = kinds.source
left join {{ ref('event_ledger') }} as ledger
    on
        raw_counts.source = ledger.source
        and raw_counts.source_table = ledger.source_table
        and kinds.task = ledger.task
        and kinds.window_hours is not distinct from ledger.window_hours
group by raw_counts.source, raw_counts.source_table, raw_counts.row_count, kinds.task, kinds.window_hours
having coalesce(sum(ledger.row_count), 0) <> raw_counts.row_count or min(ledger.row_count) < 0
