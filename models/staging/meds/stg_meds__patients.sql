with events as (
    {{ meds_table('events') }}
),

facts as (
    select
        events.source,
        events.subject_id,
        events.time,
        roles.role
    from events
    inner join {{ ref('code_roles') }} as roles on events.code = roles.code
)

select
    source,
    subject_id,
    min(time) filter (where role = 'birth') as born_at,
    min(role) filter (where role in ('F', 'M')) as sex
from facts
group by source, subject_id
