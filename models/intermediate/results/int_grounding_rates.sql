-- Shares of an output's marks. An output that states no value, drug or problem has no rate, not a perfect one.
select
    output_id,
    vocabulary,
    avg(cast(status = 'earlier' as integer)) filter (where kind <> 'problem') as stale_rate,
    avg(cast(status = 'absent' as integer)) filter (where kind <> 'problem') as unsupported_rate,
    avg(cast(hidden_row_id is not null as integer)) filter (where kind = 'value') as hidden_later_rate,
    avg(cast(status = 'ruled_out' as integer)) filter (where kind = 'problem') as ruled_out_rate
from {{ ref('grounding_marks') }}
group by output_id, vocabulary
