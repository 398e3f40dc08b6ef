-- The blocks of each input in order: who the patient is, prior notes from the oldest, then the window's events.
{{ config(materialized='table') }}

with inputs as (
    select distinct
        windows.window_id,
        windows.case_id,
        windows.window_hours,
        settings.setting,
        settings.chronology,
        settings.prior_notes,
        {{ hospital_day('windows.admitted_at', 'windows.cutoff_at') }} as day_no
    from {{ ref('windows') }} as windows
    inner join {{ ref('int_window_settings') }} as settings on windows.window_id = settings.window_id
),

blocks as (
    select
        inputs.window_id,
        inputs.setting,
        'patient' as kind,
        patients.block_hash,
        1 as lines
    from inputs
    inner join {{ ref('int_patient_blocks') }} as patients on inputs.case_id = patients.case_id

    union all by name

    select
        inputs.window_id,
        inputs.setting,
        'note' as kind,
        notes.block_hash,
        notes.lines,
        'Progress note of hospital day ' || priors.day_no || ':' as heading,
        priors.event_time as note_time,
        priors.source_table,
        priors.source_row_id,
        if(priors.is_latest, notes.assessment_plan, null) as assessment_plan
    from inputs
    inner join {{ ref('int_prior_notes') }} as priors on inputs.case_id = priors.case_id
    inner join {{ ref('int_note_blocks') }} as notes using (source, source_table, source_row_id)
    where inputs.prior_notes = 'all' or (inputs.prior_notes = 'latest' and priors.is_latest)

    union all by name

    select
        inputs.window_id,
        inputs.setting,
        'events' as kind,
        chronologies.block_hash,
        case
            when inputs.prior_notes <> 'none'
                then concat('The ', inputs.window_hours, ' hours before the note of hospital day ', inputs.day_no, ':')
        end as heading
    from inputs
    inner join {{ ref('int_chronologies') }} as chronologies using (window_id, chronology)
)

select
    * exclude (lines),
    cast(row_number() over in_order as integer) as position,
    -- Line numbers count the lines of inputs.text, where a heading takes one and a blank line follows each block.
    cast(
        coalesce(sum(lines + if(heading is null, 1, 2)) over earlier, 0) + if(heading is null, 1, 2) as integer
    ) as first_line_no
from blocks
window
    in_order as (partition by window_id, setting order by kind desc, note_time asc),
    earlier as (in_order rows between unbounded preceding and 1 preceding)
