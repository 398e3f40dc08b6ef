-- Coded records have no note to say who the patient is, so their input opens with age and sex.
with worded as (
    select
        case_id,
        concat(
            'The patient is ',
            case when age is null then 'a ' when age in (11, 18) or starts_with(cast(age as varchar), '8') then 'an ' else 'a ' end,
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
