-- The retrieval settings with the best mean score for each model and task, over sections, metrics and settings.
with candidates as (
    select
        configurations.experiment,
        configurations.task,
        configurations.model,
        configurations.top_k,
        configurations.chunk_size,
        configurations.chunk_overlap,
        configurations.query,
        avg(leaderboard.mean) as mean
    from {{ ref('leaderboard') }} as leaderboard
    inner join {{ ref('configurations') }} as configurations using (configuration_id)
    where
        configurations.approach = 'rag'
        and leaderboard.metric in ('rouge_l', 'bertscore', 'cui_f1')
        and (leaderboard.task, leaderboard.section) <> ('discharge', 'all')
    group by all
    having sum(leaderboard.n_pending) = 0
)

select * from candidates
qualify row_number() over (
    partition by experiment, task, model order by mean desc, top_k asc, chunk_size asc, chunk_overlap asc, query asc
) = 1
