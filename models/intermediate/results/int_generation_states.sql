-- A generation is done once its call has an answer, whichever run or experiment made that call.
with failures as (
    select
        call_id,
        arg_max(error, failed_at) as error
    from {{ source('results', 'failures') }}
    group by call_id
)

select
    generations.*,
    case
        when generations.call_id is null then 'empty_input'
        when calls.call_id is not null then 'done'
        when failures.call_id is not null then 'failed'
        else 'pending'
    end as status,
    calls.run_id,
    calls.output,
    calls.thinking,
    calls.probability,
    calls.output_tokens,
    not calls.finished as is_cut_off,
    case when calls.call_id is null then failures.error end as error
from {{ source('results', 'generations') }} as generations
left join {{ source('results', 'calls') }} as calls on generations.call_id = calls.call_id
left join failures on generations.call_id = failures.call_id
