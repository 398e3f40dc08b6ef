-- How cases group for statistics: an admission's days are one unit, and a patient's units are one cluster.
select
    configurations.configuration_id,
    cases.case_id,
    cases.day_no,
    cases.source || ':' || cases.subject_id as patient,
    if(configurations.task = 'assessment_plan', cast(cases.encounter_id as varchar), cases.case_id) as unit
from {{ source('results', 'configurations') }} as configurations
inner join {{ source('results', 'cases') }} as cases on configurations.snapshot_id = cases.snapshot_id
