-- Kappa with quadratic weights is 1 - (squared differences seen) / (those expected of independent raters).
-- With more than two raters, both sums run over every two of them, on the outputs that the two share.
with rated_twice as (
    select
        one.review,
        one.criterion,
        one.output_id,
        one.rater,
        other.rater as other_rater,
        one.rating,
        other.rating as other_rating
    from {{ ref('ratings') }} as one
    inner join {{ ref('ratings') }} as other using (review, criterion, output_id)
    where one.rater < other.rater
),

disagreements as (
    select
        review,
        criterion,
        list(output_id) as outputs,
        sum(pow(rating - other_rating, 2)) as seen,
        sum(pow(rating, 2) + pow(other_rating, 2)) - 2 * sum(rating) * sum(other_rating) / count(*) as expected
    from rated_twice
    group by review, criterion, rater, other_rater
)

select
    review,
    criterion,
    cast(list_unique(flatten(list(outputs))) as bigint) as n,
    1 - sum(seen) / nullif(sum(expected), 0) as weighted_kappa
from disagreements
group by review, criterion
