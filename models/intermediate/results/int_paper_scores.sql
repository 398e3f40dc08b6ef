-- The leaderboard's rows for what the paper measures: its metrics, against what clinicians wrote.
select
    leaderboard.experiment,
    leaderboard.configuration_id,
    leaderboard.task,
    leaderboard.model,
    leaderboard.approach,
    leaderboard.setting,
    leaderboard.window_hours,
    coalesce(leaderboard.prior_notes, 'real') as prior_notes,
    leaderboard.section,
    leaderboard.metric,
    leaderboard.scorer,
    leaderboard.n,
    leaderboard.mean,
    leaderboard.sd,
    leaderboard.ci_low,
    leaderboard.ci_high
from {{ ref('leaderboard') }} as leaderboard
where leaderboard.reference_kind = 'note' and leaderboard.metric in ('rouge_l', 'bertscore', 'cui_f1', 'average')
