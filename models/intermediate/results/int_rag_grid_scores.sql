-- Scores of the five retrieval configurations of the paper's Table 6, with a case's sections averaged.
with observations as (
    select observations.*
    from {{ ref('int_observations') }} as observations
    where
        observations.reference_kind = 'note'
        and observations.section <> 'all'
        and observations.metric in ('rouge_l', 'bertscore', 'cui_f1')
),

statistics as (
    {{ clustered_mean('observations', ['configuration_id', 'metric', 'scorer']) }}
)

select
    configurations.experiment,
    configurations.task,
    configurations.model,
    grid.*,
    configurations.query,
    statistics.* exclude (n_patients)
from statistics
inner join {{ ref('configurations') }} as configurations using (configuration_id)
inner join {{ ref('rag_grid') }} as grid using (top_k, chunk_size, chunk_overlap)
where configurations.is_current
