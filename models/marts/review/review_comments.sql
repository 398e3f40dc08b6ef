-- Comments speak of sides A and B, so each comes with the systems that stood there.
with latest as (
    select * from {{ source('results', 'ratings') }}
    where criterion = 'comment'
    qualify row_number() over (partition by review, pair_no, rater order by (rated_at, rating_id) desc) = 1
)

select
    latest.review,
    latest.pair_no,
    latest.rater,
    side_a.case_id,
    side_a.configuration_id as configuration_a,
    side_b.configuration_id as configuration_b,
    latest.comment,
    latest.rated_at
from latest
inner join {{ source('results', 'review_pairs') }} as pairs using (review, pair_no)
inner join {{ ref('outputs') }} as side_a on pairs.output_a = side_a.output_id
inner join {{ ref('outputs') }} as side_b on pairs.output_b = side_b.output_id
where latest.comment <> ''
