-- Lines that look like a heading, and the section that each known one opens. A heading begins with a capital (or a
-- placeholder that ate its start), and ends at a colon or stands alone on its line.
{{ config(materialized='table') }}

with lines as (
    select
        * exclude (text),
        generate_subscripts(string_split(text, chr(10)), 1) as line_no,
        trim(unnest(string_split(text, chr(10))), ' -' || chr(9)) as line
    from {{ ref('int_note_texts') }}
),

candidates as (
    select
        *,
        split_part(line, ':', 1) as title
    from lines
    where
        strlen(title) between 2 and 90
        and (
            ascii(line) between 65 and 90
            or starts_with(line, '[**')
            -- Not the bare word, with which a wrapped sentence may begin.
            or title in ('a/p', 'a&p', 'assessment and plan', 'assessment & plan', 'assessment/plan')
        )
),

normalised as (
    select
        * exclude (line, title),
        contains(line, ':') as has_colon,
        ends_with(line, ':') or title = upper(title) as stands_out,
        regexp_replace(
            lower({{ one_line("regexp_replace(title, '\[\*\*.*?\*\*\]|_{3,}', ' * ', 'g')") }}),
            ',? ?\(?\bby (organ )?(system|problem|issue).*', ''
        ) as heading
    from candidates
)

select
    normalised.*,
    known.section,
    known.priority
from normalised
left join {{ ref('headings') }} as known using (note_type, heading)
where known.section is not null or (normalised.has_colon and normalised.stands_out)
