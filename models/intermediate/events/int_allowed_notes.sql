-- A model never sees what it is asked to write. Earlier daily notes reach it as prior notes, not as events.
select
    * exclude (drop_reason),
    coalesce(drop_reason, case
        when note_type in ('discharge_report', 'discharge_addendum') then 'discharge_summary'
        when task <> 'assessment_plan' or kind <> 'note' then null
        when {{ var('assessment_plan_other_notes') }} and note_type in ('nursing', 'radiology') then null
        else 'note_not_used'
    end) as drop_reason
from {{ ref('int_in_window') }}
