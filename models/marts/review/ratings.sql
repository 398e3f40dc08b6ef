-- Every answer ever given is stored. A rater's latest counts.
with latest as (
    select * from {{ source('results', 'ratings') }}
    where criterion <> 'comment'
    qualify row_number() over (partition by review, rater, output_id, criterion order by (rated_at, rating_id) desc) = 1
)

select
    latest.review,
    latest.pair_no,
    latest.rater,
    latest.output_id,
    outputs.configuration_id,
    outputs.case_id,
    latest.criterion,
    latest.rating,
    latest.rated_at
from latest
inner join {{ ref('outputs') }} as outputs on latest.output_id = outputs.output_id
