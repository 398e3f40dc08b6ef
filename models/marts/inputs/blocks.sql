with blocks as (
    select
        block_hash,
        text
    from {{ ref('int_chronologies') }}
    union all
    select
        block_hash,
        text
    from {{ ref('int_note_blocks') }}
    union all
    select
        block_hash,
        text
    from {{ ref('int_patient_blocks') }}
)

select
    block_hash,
    any_value(text) as text
from blocks
group by block_hash
