with lab_items as (
    select
        itemid,
        min({{ lab_label('label', 'fluid') }}) as label
    from {{ source('mimic4', 'd_labitems') }}
    group by itemid
),

events as (
    select
        'labevents' as source_table,
        labs.row_id,
        labs.subject_id,
        labs.hadm_id,
        'lab' as kind,
        labs.charttime as event_time,
        labs.storetime as available_at,
        labs.itemid as item_id,
        lab_items.label,
        -- De-identification blanks some values whose number it leaves.
        coalesce(nullif(labs.value, '___'), regexp_replace(cast(labs.valuenum as varchar), '\.0$', '')) as value,
        labs.valueuom as unit,
        case when labs.flag ilike 'abnormal' then 'abnormal' else 'normal' end as flag
    from {{ source('mimic4', 'labevents') }} as labs
    left join lab_items on labs.itemid = lab_items.itemid

    union all by name

    select
        'chartevents' as source_table,
        chart.row_id,
        chart.subject_id,
        chart.hadm_id,
        'chart' as kind,
        chart.charttime as event_time,
        chart.itemid as item_id,
        items.label,
        coalesce(nullif(chart.value, '___'), cast(chart.valuenum as varchar)) as value,
        chart.valueuom as unit,
        case chart.warning when 1 then 'abnormal' when 0 then 'normal' else 'unknown' end as flag
    from {{ source('mimic4', 'chartevents') }} as chart
    left join {{ dictionary(source('mimic4', 'd_items')) }} as items on chart.itemid = items.itemid

    union all by name

    select
        'inputevents' as source_table,
        inputs.row_id,
        inputs.subject_id,
        inputs.hadm_id,
        'input' as kind,
        inputs.starttime as event_time,
        inputs.endtime as ended_at,
        inputs.itemid as item_id,
        items.label,
        inputs.amount,
        inputs.rate,
        inputs.amountuom as unit,
        case when inputs.statusdescription ilike 'rewritten' then 'rewritten' end as drop_reason
    from {{ source('mimic4', 'inputevents') }} as inputs
    left join {{ dictionary(source('mimic4', 'd_items')) }} as items on inputs.itemid = items.itemid

    union all by name

    select
        'prescriptions' as source_table,
        row_id,
        subject_id,
        hadm_id,
        'prescription' as kind,
        starttime as event_time,
        drug as label,
        case when drug_type ilike 'base' then 'carrier' end as drop_reason
    from {{ source('mimic4', 'prescriptions') }}

    union all by name

    select
        'discharge' as source_table,
        row_id,
        subject_id,
        hadm_id,
        'note' as kind,
        charttime as event_time,
        storetime as available_at,
        'Discharge summary note' as label,
        text as value,
        if(note_type ilike 'AD', 'discharge_addendum', 'discharge_report') as note_type
    from {{ source('mimic4', 'discharge') }}

    union all by name

    select
        'radiology' as source_table,
        row_id,
        subject_id,
        hadm_id,
        'note' as kind,
        charttime as event_time,
        storetime as available_at,
        'Radiology note' as label,
        text as value,
        'radiology' as note_type,
        -- Two exams can share a chart time; each has an id of its own, so neither is a version of the other.
        note_id as note_series
    from {{ source('mimic4', 'radiology') }}
)

select
    'mimic4' as source,
    row_id as source_row_id,
    hadm_id as encounter_id,
    * exclude (row_id, hadm_id)
from events
