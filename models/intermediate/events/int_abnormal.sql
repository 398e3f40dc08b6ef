-- Rule 5: only abnormal results are kept. A chart row without a warning flag may be abnormal, so it stays.
-- The flag misses most extreme vital signs; `chart_filter: ranges` judges those by their value instead.
{{ config(materialized='table') }}

{% if var('chart_filter') not in ('flags', 'ranges') %}
    {{ exceptions.raise_compiler_error("chart_filter must be flags or ranges, not " ~ var('chart_filter')) }}
{% endif %}

select
    events.* exclude (task, subject_id, note_type, drop_reason),
    coalesce(events.drop_reason, case
        when events.kind <> 'chart' or '{{ var("chart_filter") }}' = 'flags'
            then case when events.flag = 'normal' then 'normal' end
        when ranges.item_id is null or try_cast(events.value as double) is null then 'not_a_vital_sign'
        when round(try_cast(events.value as double), 4) between ranges.low and ranges.high then 'normal'
    end) as drop_reason
from {{ ref('int_lab_copies') }} as events
left join {{ ref('vital_ranges') }} as ranges on events.item_id = ranges.item_id
