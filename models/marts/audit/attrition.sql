-- Admissions and patients left after each cohort rule: a count of drop_reason, in the order of the rules.
with rules (unit, step, rule, drop_reason) as (
    values
    ('admission', 0, 'Loaded', null),
    ('admission', 1, 'Discharged', 'not_discharged'),
    ('admission', 2, 'Aged {{ var("min_age") }} or more', 'too_young'),
    ('admission', 3, 'With an ICU stay', 'no_icu_stay'),
    ('admission', 4, 'Hospital stay over {{ var("min_stay_hours") }} hours', 'short_stay'),
    {% if var('min_icu_days') %}
        ('admission', 5, 'ICU stay over {{ var("min_icu_days") }} days', 'short_icu_stay'),
    {% endif %}
    {% if var('survivors_only') %}
        ('admission', 6, 'Survived', 'died'),
    {% endif %}
    ('prediction', 0, 'Labelled', null),
    ('prediction', 1, 'Aged {{ var("min_age") }} or more', 'too_young'),
    ('prediction', 2, 'At least {{ var("min_measurements") }} measurements', 'few_measurements')
),

candidates as (
    select
        'admission' as unit,
        source,
        subject_id,
        drop_reason
    from {{ ref('int_admissions') }}
    union all
    select
        'prediction' as unit,
        source,
        subject_id,
        drop_reason
    from {{ ref('int_prediction_times') }}
),

judged as (
    select
        candidates.source,
        candidates.subject_id,
        rules.step,
        rules.rule,
        coalesce(failed.step > rules.step, true) as is_left
    from candidates
    inner join rules on candidates.unit = rules.unit
    left join rules as failed on candidates.unit = failed.unit and candidates.drop_reason = failed.drop_reason
)

select
    source,
    step,
    rule,
    count(*) filter (where is_left) as admissions,
    count(distinct subject_id) filter (where is_left) as patients
from judged
group by source, step, rule
