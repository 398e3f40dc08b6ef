-- Per window, one measurement whose course can be asked about: numbers in one unit, at most one to a line, with first
-- and last results that differ and occur once each, and a name that is not the end of another's.
{{ config(materialized='table') }}

with series as (
    select
        window_id,
        label,
        count(*) as results,
        arg_min(sentence, line_time) as first_sentence,
        arg_max(sentence, line_time) as last_sentence,
        arg_min(value, line_time) as first_result,
        arg_max(value, line_time) as last_result
    from {{ ref('int_sentences') }}
    where
        {{ is_measurement() }}
        and window_id in (select probed.window_id from {{ ref('int_probed_windows') }} as probed)
    group by window_id, label
    having
        count(*) = count(distinct line_time)
        and count(*) = count(try_cast(value as double))
        and min(coalesce(unit, '')) = max(coalesce(unit, ''))
        and try_cast(first_result as double) <> try_cast(last_result as double)
),

drawn as (
    select
        series.*,
        {{ seeded_draw('probed.case_id', 'series.label') }} as draw
    from series
    inner join {{ ref('int_probed_windows') }} as probed on series.window_id = probed.window_id
    qualify row_number() over (partition by series.window_id order by draw) <= 6
)

select drawn.*
from drawn
inner join {{ ref('int_probed_windows') }} as probed on drawn.window_id = probed.window_id
where
    {{ occurrences("drawn.label || ' is '", 'probed.text') }} = drawn.results
    and {{ occurrences('drawn.first_sentence', 'probed.text') }} = 1
    and {{ occurrences('drawn.last_sentence', 'probed.text') }} = 1
qualify row_number() over (partition by drawn.window_id order by drawn.draw) = 1
