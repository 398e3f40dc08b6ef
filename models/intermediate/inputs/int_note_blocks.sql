-- A prior note stays whole. Its Assessment and Plan is what a later day builds on, so that is named too.
{{ config(materialized='table') }}

with cleaned as (
    select
        notes.source,
        notes.source_table,
        notes.source_row_id,
        {{ clean_note('notes.text') }} as text,
        sections.text as assessment_plan
    from {{ ref('int_note_texts') }} as notes
    left join {{ ref('int_note_sections') }} as sections using (source, source_table, source_row_id)
    where notes.note_type = 'daily'
)

select
    *,
    md5(text) as block_hash,
    {{ count_lines('text') }} as lines
from cleaned
