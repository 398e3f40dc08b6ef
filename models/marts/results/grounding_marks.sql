with marks as (
    select
        output_id,
        vocabulary,
        unnest(marks) as mark
    from {{ source('results', 'groundings') }}
)

select
    marks.output_id,
    marks.vocabulary,
    struct_extract(marks.mark, 'start_char') as start_char,
    struct_extract(marks.mark, 'end_char') as end_char,
    outputs.text[start_char + 1:end_char] as text,
    struct_extract(marks.mark, 'kind') as kind,
    struct_extract(marks.mark, 'status') as status,
    struct_extract(marks.mark, 'source_table') as source_table,
    struct_extract(marks.mark, 'source_row_id') as source_row_id,
    struct_extract(marks.mark, 'hidden_row_id') as hidden_row_id
from marks
inner join {{ source('results', 'outputs') }} as outputs on marks.output_id = outputs.output_id
