select * exclude (is_current) from {{ ref('leaderboard_history') }}
where is_current
