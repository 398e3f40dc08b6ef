-- Rule 6, paragraphs: a long paragraph that is pasted into several notes is kept in the latest of them.
-- Short ones ("No acute distress.") recur by chance, and stay.
{{ config(materialized='table') }}

with notes as (
    select
        * exclude (value),
        string_split({{ clean_note('value') }}, chr(10) || chr(10)) as paragraphs
    from {{ ref('int_note_versions') }}
),

paragraphs as (
    select
        * exclude (paragraphs),
        generate_subscripts(paragraphs, 1) as paragraph_no,
        {{ one_line('unnest(paragraphs)') }} as paragraph
    from notes
),

judged as (
    select
        *,
        length(paragraph) >= {{ var('pasted_paragraph_chars') }} and rank() over (
            partition by window_id, paragraph, drop_reason
            order by event_time desc, source_table desc, source_row_id desc
        ) > 1 as is_pasted
    from paragraphs
),

rejoined as (
    select
        window_id,
        source_table,
        source_row_id,
        drop_reason,
        string_agg(paragraph, ' ' order by paragraph_no) filter (where paragraph <> '' and not is_pasted) as text,
        count(*) filter (where is_pasted) as pasted_paragraphs
    from judged
    group by window_id, source_table, source_row_id, drop_reason
)

select
    * exclude (drop_reason),
    coalesce(drop_reason, case
        when text is null then if(pasted_paragraphs > 0, 'pasted', 'no_value')
    end) as drop_reason
from rejoined
