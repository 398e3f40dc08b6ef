-- One form of each probe is asked. Yes and no take turns, in a seeded order, so each kind is balanced.
{{ config(materialized='table') }}

select
    probed.case_id,
    variants.*
from {{ ref('int_probe_variants') }} as variants
inner join {{ ref('int_probed_windows') }} as probed on variants.window_id = probed.window_id
qualify variants.value = (
    dense_rank() over (
        partition by variants.condition, probed.window_hours
        order by {{ seeded_draw('probed.case_id', 'variants.condition') }}
    ) % 2 = 0
)
