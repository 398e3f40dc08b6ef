-- The one shape that every source's events take. A staging model leaves out the columns that it has no use for.
with staged as (
    {{ staged('events') }}
)

select
    source,
    source_table,
    source_row_id,
    cast(subject_id as bigint) as subject_id,
    cast(encounter_id as bigint) as encounter_id,
    kind,
    event_time,
    coalesce(is_date_only, false) as is_date_only,
    ended_at,
    available_at,
    item_id,
    label,
    value,
    amount,
    rate,
    unit,
    coalesce(flag, 'not_applicable') as flag,
    note_type,
    note_series,
    drop_reason
from staged
