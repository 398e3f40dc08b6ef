-- Do the automatic metrics order outputs as the raters do? Tied values share the mean of their ranks.
with per_output as (
    select
        review,
        criterion,
        output_id,
        avg(rating) as rating
    from {{ ref('ratings') }}
    group by review, criterion, output_id
),

ranked as (
    select
        per_output.review,
        per_output.criterion,
        scores.reference_kind,
        scores.metric,
        scores.scorer,
        (rank() over by_rating + count(*) over by_rating) / 2 as rating_rank,
        (rank() over by_score + count(*) over by_score) / 2 as score_rank
    from per_output
    inner join {{ ref('scores') }} as scores on per_output.output_id = scores.output_id
    where scores.value is not null
    window
        series as (
            partition by per_output.review, per_output.criterion, scores.reference_kind, scores.metric, scores.scorer
        ),
        by_rating as (series order by per_output.rating),
        by_score as (series order by scores.value)
)

select
    review,
    criterion,
    reference_kind,
    metric,
    scorer,
    count(*) as n,
    case
        when min(rating_rank) < max(rating_rank) and min(score_rank) < max(score_rank)
            then corr(rating_rank, score_rank)
    end as spearman
from ranked
group by review, criterion, reference_kind, metric, scorer
