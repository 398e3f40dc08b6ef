-- Evidence sentences occur once in their input, so finding them in the prompt's record shows that they survived.
with asked as (
    select
        generations.generation_id,
        generations.configuration_id,
        generations.case_id,
        generations.part as condition,
        generations.input_tokens,
        {{ joined_pieces('generations.pieces[:-2]') }} as record
    from {{ source('results', 'generations') }} as generations
    inner join {{ source('results', 'configurations') }} as configurations using (configuration_id)
    where configurations.task = 'temporal_probe'
),

located as (
    select
        asked.* exclude (record),
        instr(asked.record, labels.evidence[1]) as first_at,
        instr(asked.record, labels.evidence[2]) as second_at,
        length(asked.record) as record_length
    from asked
    inner join {{ source('results', 'configurations') }} using (configuration_id)
    inner join {{ source('results', 'labels') }} as labels using (snapshot_id, case_id, condition)
)

select
    located.generation_id,
    located.configuration_id,
    located.case_id,
    located.condition as kind,
    predictions.label,
    predictions.probability,
    predictions.predicted = predictions.label as is_correct,
    located.input_tokens,
    located.first_at > 0 and located.second_at > 0 as evidence_survived,
    case when evidence_survived then (located.first_at + located.second_at) / 2 / located.record_length end
        as evidence_position
from located
inner join {{ ref('predictions') }} as predictions using (configuration_id, case_id, condition)
