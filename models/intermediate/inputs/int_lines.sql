-- The lines of each chronology that a setting uses. A label gives the time since the line before; an anchor gives the
-- time before the cutoff, for a passage that is shown without its neighbours.
{{ config(materialized='table') }}

with chronologies as (
    select distinct
        window_id,
        chronology
    from {{ ref('int_window_settings') }}
),

contents as (
    select
        windows.*,
        chronologies.chronology,
        contents.line_time,
        case chronologies.chronology
            when 'all' then concat_ws(' ', contents.tabular, contents.notes)
            when 'notes' then contents.notes
            else contents.tabular
        end as content
    from {{ ref('int_line_contents') }} as contents
    inner join {{ ref('windows') }} as windows on contents.window_id = windows.window_id
    inner join chronologies on contents.window_id = chronologies.window_id
),

numbered as (
    select
        *,
        row_number() over in_time as line_no,
        date_diff('minute', lag(line_time) over in_time, line_time) as minutes_later,
        date_diff('minute', line_time, cutoff_at) as minutes_before
    from contents
    where content is not null
    window in_time as (partition by window_id, chronology order by line_time)
),

-- Shuffling moves the contents and leaves the time labels where they are.
shuffled as (
    select
        window_id,
        chronology,
        line_time,
        content,
        row_number() over (
            partition by window_id
            order by {{ seeded_draw('case_id', 'window_hours', 'line_no') }}, line_no
        ) as line_no
    from numbered
    where chronology = 'shuffled'
)

select
    numbered.window_id,
    numbered.chronology,
    cast(numbered.line_no as integer) as line_no,
    numbered.line_time,
    coalesce(shuffled.line_time, numbered.line_time) as content_time,
    case
        when numbered.admitted_at is null
            then 'Day ' || date_diff('day', cast(numbered.cutoff_at as date), cast(numbered.line_time as date))
        else 'Hospital day ' || {{ hospital_day('numbered.admitted_at', 'numbered.line_time') }}
    end as day_name,
    case
        when numbered.line_no = 1 then 'First entry:'
        else {{ duration_text('numbered.minutes_later') }} || ' later:'
    end as label,
    case
        when numbered.minutes_before = 0 then 'At the time of ' || numbered.cutoff_name || ':'
        else {{ duration_text('numbered.minutes_before') }} || ' before ' || numbered.cutoff_name || ':'
    end as anchor,
    coalesce(shuffled.content, numbered.content) as content
from numbered
left join shuffled using (window_id, chronology, line_no)
