-- Coded records have no note to say who the patient is, so their input opens with age and sex.
with worded as (
    select
        case_id,
        concat(
            'The patient is ',
            if(age in (8, 11, 18) or age between 80 and 89, 'an ', 'a '),
            age || '-year-old ',
            case sex when 'F' then 'woman' when 'M' then 'man' else 'person' end,
            '.'
        ) as text
    from {{ ref('int_cases') }}
    where task = 'diagnosis'
)

select
    *,
    md5(text) as block_hash
from worded
