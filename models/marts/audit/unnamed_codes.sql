-- Codes without a description reach a model as bare codes. An Athena export (`load --concepts`) names most of them.
select
    source,
    split_part(code, '/', 1) as vocabulary,
    count(*) as codes,
    count(*) filter (where not is_named) as unnamed_codes,
    cast(sum(events) as bigint) as events,
    cast(sum(if(is_named, 0, events)) as bigint) as unnamed_events,
    sum(if(is_named, 0, events)) / sum(events) as unnamed_share
from {{ ref('stg_meds__codes') }}
where role is null
group by source, vocabulary
