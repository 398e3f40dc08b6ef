-- The text of each note that is a reference or a prior note, once.
{{ config(materialized='table') }}

with used as (
    select
        source,
        reference_table as source_table,
        reference_row_id as source_row_id
    from {{ ref('int_cases') }}
    union distinct
    select
        source,
        source_table,
        source_row_id
    from {{ ref('int_prior_notes') }}
)

select
    notes.source,
    notes.source_table,
    notes.source_row_id,
    notes.note_type,
    replace(notes.value, chr(13), '') as text
from {{ ref('events') }} as notes
inner join used using (source, source_table, source_row_id)
where notes.note_type is not null
