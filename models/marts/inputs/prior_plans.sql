-- The Assessment and Plan of each case's latest prior note: what "yesterday" said.
select
    priors.case_id,
    coalesce(notes.assessment_plan, '') as text
from {{ ref('int_prior_notes') }} as priors
inner join {{ ref('int_note_blocks') }} as notes using (source, source_table, source_row_id)
where priors.is_latest
