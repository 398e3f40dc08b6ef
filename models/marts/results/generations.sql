select
    generations.generation_id,
    generations.configuration_id,
    configurations.experiment,
    generations.case_id,
    assignments.input_id,
    configurations.model,
    configurations.quantization,
    configurations.approach,
    generations.section,
    generations.part,
    generations.status,
    {{ joined_pieces('generations.pieces') }} as prompt,
    generations.output,
    generations.thinking,
    generations.probability,
    generations.input_tokens,
    generations.prompt_tokens,
    generations.dropped_tokens,
    generations.output_tokens,
    generations.is_cut_off,
    generations.coverage,
    generations.shown,
    generations.error,
    generations.run_id,
    configurations.is_current
from {{ ref('int_generation_states') }} as generations
inner join {{ ref('configurations') }} as configurations using (configuration_id)
inner join {{ source('results', 'assignments') }} as assignments using (configuration_id, case_id)
