-- Raters are averaged within a case first: a second opinion is not a second patient.
with per_case as (
    select
        review,
        configuration_id,
        case_id,
        criterion,
        avg(rating) as value
    from {{ ref('ratings') }}
    group by review, configuration_id, case_id, criterion
),

observations as (
    select
        per_case.*,
        units.patient,
        units.unit
    from per_case
    inner join {{ ref('int_case_units') }} as units using (configuration_id, case_id)
),

statistics as (
    {{ clustered_mean('observations', ['review', 'configuration_id', 'criterion'], lowest=1, highest=5) }}
)

select
    statistics.review,
    statistics.configuration_id,
    configurations.name,
    statistics.criterion,
    statistics.n,
    statistics.mean,
    statistics.ci_low,
    statistics.ci_high
from statistics
inner join {{ ref('configurations') }} as configurations using (configuration_id)
