with observations as (
    select * from {{ ref('int_observations') }}
    where section = 'assessment_plan' and reference_kind = 'note'
),

statistics as (
    {{ clustered_mean('observations', ['configuration_id', 'day_no', 'metric', 'scorer']) }}
)

select
    configurations.experiment,
    configurations.name,
    configurations.model,
    configurations.approach,
    configurations.setting,
    configurations.prior_notes,
    statistics.*
from statistics
inner join {{ ref('configurations') }} as configurations using (configuration_id)
where configurations.is_current
