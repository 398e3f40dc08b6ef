select * exclude (task, approach, prior_notes, section, metric) from {{ ref('int_paper_scores') }}
where task = 'discharge' and approach in ('direct', 'baseline') and section = 'all' and metric = 'average'
