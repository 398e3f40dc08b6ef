select
    source,
    table_name,
    path,
    bytes,
    checksum,
    row_count,
    loaded_at,
    false as is_synthetic
from {{ source('raw', 'files') }}
