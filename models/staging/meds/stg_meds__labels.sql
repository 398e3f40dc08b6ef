with labels as (
    {{ meds_table('labels') }}
),

splits as (
    {{ meds_table('splits') }}
)

select
    labels.source,
    labels.subject_id,
    labels.prediction_time,
    regexp_replace(labels.task, '^new_', '') as condition,
    labels.value,
    coalesce(splits.split, 'unassigned') as split
from labels
left join splits on labels.source = splits.source and labels.subject_id = splits.subject_id
