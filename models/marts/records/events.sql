-- Rule 2: a row with only a date stands at the end of that day, or at discharge if that is earlier the same day.
-- Midnight would show a model what had not happened yet.
select * from {{ ref('int_happened') }}
where not is_date_only

union all

select events.* replace ({{ end_of_day('events.event_time', 'admissions.discharged_at') }} as event_time)
from {{ ref('int_happened') }} as events
left join {{ ref('int_admissions') }} as admissions
    on events.source = admissions.source and events.encounter_id = admissions.encounter_id
where events.is_date_only
