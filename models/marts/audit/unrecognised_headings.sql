-- Most of these are sub-headings. One that is common in notes with a missing section belongs in seeds/headings.csv.
with complete_notes as (
    select
        source,
        source_table,
        source_row_id,
        true as is_complete
    from {{ ref('int_note_sections') }}
    group by source, source_table, source_row_id
    having count(*) = 3 or bool_or(section = 'assessment_plan')
)

select
    headings.source,
    headings.note_type,
    headings.heading,
    count(distinct headings.source_row_id) as notes,
    count(distinct headings.source_row_id) filter (where complete_notes.is_complete is null) as notes_missing_a_section
from {{ ref('int_note_headings') }} as headings
left join complete_notes using (source, source_table, source_row_id)
where headings.section is null
group by headings.source, headings.note_type, headings.heading
order by notes desc, headings.heading asc
