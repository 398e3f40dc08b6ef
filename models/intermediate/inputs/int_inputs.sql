-- An input's id comes from its text, so a changed input never passes for the one that an old result was given.
{{ config(materialized='table') }}

with contents as (
    select
        window_id,
        setting,
        string_agg(concat(heading, block_hash), '|' order by position) as content
    from {{ ref('int_input_layouts') }}
    group by window_id, setting
)

select
    {{ content_key('inputs.case_id', 'inputs.setting', 'inputs.window_hours', 'contents.content') }} as input_id,
    inputs.case_id,
    inputs.setting,
    inputs.window_hours,
    inputs.window_id,
    inputs.chronology,
    contents.content is null as is_empty
from {{ ref('int_window_settings') }} as inputs
inner join {{ ref('cases') }} as cases on inputs.case_id = cases.case_id
left join contents on inputs.window_id = contents.window_id and inputs.setting = contents.setting
