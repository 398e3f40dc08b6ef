select
    predictions.configuration_id,
    predictions.case_id,
    predictions.condition,
    predictions.probability,
    predictions.probability > {{ var('yes_threshold') }} as predicted,
    labels.value as label,
    labels.split
from {{ source('results', 'predictions') }} as predictions
inner join {{ source('results', 'configurations') }} using (configuration_id)
inner join {{ source('results', 'labels') }} as labels using (snapshot_id, case_id, condition)
