select
    retrievals.generation_id,
    retrievals.rank,
    retrievals.similarity,
    retrievals.position,
    retrievals.start_char,
    retrievals.end_char,
    texts.text,
    generations.coverage
from {{ source('results', 'retrievals') }} as retrievals
inner join {{ source('results', 'generations') }} as generations on retrievals.generation_id = generations.generation_id
inner join {{ source('results', 'texts') }} as texts on retrievals.text_hash = texts.text_hash
