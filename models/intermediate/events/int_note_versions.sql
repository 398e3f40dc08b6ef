-- Rule 6, notes: of a note that its author saved several times, the last version stored by the cutoff is kept.
-- Notes without a store time have no versions (two ECGs can share a day), so they go only if their text is the same.
select
    window_id,
    source_table,
    source_row_id,
    event_time,
    value,
    case
        when
            row_number() over (
                partition by window_id, event_time, label, note_series, if(available_at is null, md5(value), null)
                order by available_at desc, source_row_id desc
            ) > 1
            then 'earlier_version'
    end as drop_reason
from {{ ref('int_abnormal') }}
where drop_reason is null and kind = 'note'
