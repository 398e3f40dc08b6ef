-- Each code in use, with a description that is free of filler words. A code without one stands for itself.
{{ config(materialized='table') }}

with events as (
    {{ meds_table('events') }}
),

descriptions as (
    {{ meds_table('codes') }}
),

codes as (
    select
        source,
        code,
        count(*) as events
    from events
    group by source, code
),

filler as (
    select string_agg(pattern, '|' order by pattern) as words from {{ ref('filler_words') }}
)

select
    codes.source,
    codes.code,
    codes.events,
    descriptions.description is not null as is_named,
    coalesce(
        nullif({{ one_line("regexp_replace(descriptions.description, filler.words, '', 'g')") }}, ''), codes.code
    ) as label,
    roles.role,
    not is_named and starts_with(codes.code, 'CARE_SITE/') as is_bare_ward
from codes
cross join filler
left join descriptions on codes.source = descriptions.source and codes.code = descriptions.code
left join {{ ref('code_roles') }} as roles on codes.code = roles.code
