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
    if(
        codes.dose_kind is null or events.numeric_value is null, codes.label, codes.label || ', ' || codes.dose_kind
    ) as label,
    case
        when events.numeric_value is null then events.text_value
        when codes.dose_kind is not null then {{ dose_text('cast(events.numeric_value as double)') }}
        -- A float prints 80 as 80.0, which would claim a decimal that nobody recorded.
        else regexp_replace(cast(events.numeric_value as varchar), '\.0$', '')
    end as value,
    coalesce(events.unit, codes.unit) as unit,
    case
        -- A ward's number says nothing without its name.
        when codes.role = 'filler' or codes.is_bare_ward then 'filler_code'
        when codes.role is not null or events.omop_table = 'person' then 'demographic'
    end as drop_reason
from events
left join {{ dictionary(
    ref('stg_meds__codes'), 'source, code', ['label', 'unit', 'is_lab', 'dose_kind', 'role', 'is_bare_ward']
) }} as codes
    on events.source = codes.source and events.code = codes.code
