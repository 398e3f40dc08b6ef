-- Only labelled pairs are asked: an absent label is not a negative.
select
    cases.case_id,
    labels.condition,
    labels.value,
    labels.split,
    printf(
        'Will this patient be newly diagnosed with %s within the next year?',
        coalesce(conditions.name, replace(labels.condition, '_', ' '))
    ) as question,
    cast(null as varchar[]) as evidence
from {{ ref('int_cases') }} as cases
inner join {{ ref('stg_meds__labels') }} as labels
    on
        cases.source = labels.source
        and cases.subject_id = labels.subject_id
        and cases.cutoff_at = labels.prediction_time
left join {{ ref('conditions') }} as conditions on labels.condition = conditions.condition
where cases.task = 'diagnosis'

union all

select
    case_id,
    condition,
    value,
    'unassigned' as split,
    question,
    evidence
from {{ ref('int_probes') }}
