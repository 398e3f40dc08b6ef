{{ config(materialized='table') }}

with joined as (
    select
        window_id,
        chronology,
        string_agg(label || ' ' || content, chr(10) order by line_no) as text
    from {{ ref('int_lines') }}
    group by window_id, chronology
)

select
    *,
    md5(text) as block_hash
from joined
