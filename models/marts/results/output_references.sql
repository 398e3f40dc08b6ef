-- The references that each output is scored against, as they were when it was made.
select
    outputs.output_id,
    reference_texts.kind as reference_kind,
    texts.text
from {{ source('results', 'outputs') }} as outputs
inner join {{ source('results', 'configurations') }} using (configuration_id)
inner join {{ source('results', 'reference_texts') }} as reference_texts using (snapshot_id, case_id, section)
inner join {{ source('results', 'texts') }} as texts using (text_hash)
