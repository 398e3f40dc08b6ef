select
    source,
    table_name,
    path,
    bytes,
    checksum,
    row_count,
    loaded_at,
    is_synthetic
from {{ source('raw', 'files') }}
