with counts as (
    select distinct
        output_id,
        vocabulary,
        concepts_kept,
        concepts_missed,
        concepts_invented
    from {{ source('results', 'scores') }}
)

select
    configurations.experiment,
    configurations.configuration_id,
    configurations.name,
    configurations.model,
    configurations.approach,
    configurations.setting,
    configurations.prior_notes,
    units.day_no,
    counts.vocabulary as scorer,
    count(*) as n,
    avg(counts.concepts_kept) as concepts_kept,
    avg(counts.concepts_missed) as concepts_missed,
    avg(counts.concepts_invented) as concepts_invented
from counts
inner join {{ ref('outputs') }} using (output_id)
inner join {{ ref('int_case_units') }} as units using (configuration_id, case_id)
inner join {{ ref('configurations') }} as configurations using (configuration_id)
where configurations.is_current and configurations.task = 'assessment_plan'
group by all
