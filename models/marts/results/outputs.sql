select
    output_id,
    configuration_id,
    case_id,
    section,
    text
from {{ source('results', 'outputs') }}
