-- The one place that filters on drop_reason, and the one place where an event becomes a sentence.
{{ config(materialized='table') }}

with kept as (
    select
        events.* exclude (label, value, amount, unit, flag, drop_reason),
        if(contains(events.label, '  '), {{ one_line('events.label') }}, events.label) as label,
        -- Events of one minute, or of one six-hour chunk counted from midnight, share a line.
        make_timestamp(
            epoch_us(events.event_time)
            - (epoch_us(events.event_time) - epoch_us(cast(events.event_time as date)))
            % (windows.line_minutes * cast(60000000 as bigint))
        ) as line_time,
        case
            when events.amount is not null then {{ dose_text('events.amount') }}
            when {{ is_measurement('events.kind') }} then {{ result_text('events.value') }}
            when events.kind = 'note' then events.value
        end as value,
        -- MIMIC's export lost the degree sign, and CareVue gives scores the unit "number".
        case events.unit when '?F' then '°F' when '?C' then '°C' when 'number' then null else events.unit end as unit
    from {{ ref('window_events') }} as events
    inner join {{ ref('windows') }} as windows on events.window_id = windows.window_id
    where events.drop_reason is null
),

worded as (
    select
        *,
        case
            when kind = 'note' then label || ': ' || value
            when {{ is_measurement() }}
                then rtrim(concat(label, ' is ', value, if(unit = '%', unit, ' ' || unit)), '.') || '.'
            when kind in ('input', 'prescription')
                then concat(value || coalesce(' ' || unit, '') || ' of ', label, ' is administered.')
            when kind = 'condition' then 'Diagnosis: ' || rtrim(label, '.') || '.'
            when kind = 'procedure' then 'Procedure: ' || rtrim(label, '.') || '.'
            else rtrim(label, '.') || '.'
        end as sentence
    from kept
)

select
    * exclude (sentence, value),
    if(kind = 'note', null, value) as value,
    -- A line break inside a value must not start a line of its own.
    if(contains(sentence, chr(10)), {{ one_line('sentence') }}, sentence) as sentence
from worded
