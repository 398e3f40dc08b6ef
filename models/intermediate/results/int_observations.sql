-- Every task's per-case values in one shape. A yes/no task's reference is its label, named by the condition.
with observations as (
    select * exclude (output_id) from {{ ref('scores') }}
    union all by name
    select
        configuration_id,
        case_id,
        'all' as section,
        condition as reference_kind,
        metric,
        'label' as scorer,
        value
    from {{ ref('int_prediction_values') }}
    where split = 'all'
)

select
    observations.*,
    units.day_no,
    units.patient,
    units.unit
from observations
inner join {{ ref('int_case_units') }} as units using (configuration_id, case_id)
where observations.value is not null
