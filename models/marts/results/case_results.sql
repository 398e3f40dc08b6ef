-- What became of each case under each configuration. A mean is only as good as the cases that it leaves out.
with generations as (
    select
        configuration_id,
        case_id,
        bool_or(status = 'failed') as has_failed,
        max(input_tokens) as input_tokens,
        max(prompt_tokens) as prompt_tokens,
        max(dropped_tokens) as dropped_tokens,
        bool_or(is_cut_off) as is_cut_off
    from {{ ref('int_generation_states') }}
    group by configuration_id, case_id
),

answered as (
    select
        configuration_id,
        case_id
    from {{ source('results', 'outputs') }}
    union distinct
    select
        configuration_id,
        case_id
    from {{ source('results', 'predictions') }}
)

select
    assignments.configuration_id,
    assignments.case_id,
    assignments.input_id,
    cases.source,
    cases.subject_id,
    cases.encounter_id,
    cases.day_no,
    case
        when answered.case_id is not null then 'done'
        when assignments.is_empty then 'empty_input'
        when generations.has_failed then 'failed'
        else 'pending'
    end as status,
    generations.input_tokens,
    generations.prompt_tokens,
    coalesce(generations.dropped_tokens, 0) as dropped_tokens,
    coalesce(generations.is_cut_off, false) as is_cut_off
from {{ source('results', 'assignments') }} as assignments
inner join {{ source('results', 'configurations') }} using (configuration_id)
inner join {{ source('results', 'cases') }} as cases using (snapshot_id, case_id)
left join generations using (configuration_id, case_id)
left join answered using (configuration_id, case_id)
