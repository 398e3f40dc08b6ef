with events as (
    {{ meds_table('events') }}
)

select
    events.source,
    'events' as source_table,
    events.row_id as source_row_id,
    events.subject_id,
    case
        when events.omop_table = 'drug_exposure' then 'prescription'
        when events.omop_table = 'measurement' or codes.is_lab then 'measurement'
        when events.numeric_value is not null or events.text_value is not null then 'measurement'
        when events.omop_table = 'condition_occurrence' then 'condition'
        when events.omop_table = 'procedure_occurrence' then 'procedure'
        else 'other'
    end as kind,
    events.time as event_time,
    events.end_time as ended_at,
    codes.label,
    -- A float prints 80 as 80.0, which would claim a decimal that nobody recorded.
    coalesce(regexp_replace(cast(events.numeric_value as varchar), '\.0$', ''), events.text_value) as value,
    coalesce(events.unit, codes.unit) as unit,
    case
        -- A ward's number says nothing without its name.
        when codes.role = 'filler' or codes.is_bare_ward then 'filler_code'
        when codes.role is not null or events.omop_table = 'person' then 'demographic'
    end as drop_reason
from events
inner join {{ ref('stg_meds__codes') }} as codes on events.source = codes.source and events.code = codes.code
