select
    runs.run_id,
    runs.experiment,
    runs.started_at,
    runs.code_version,
    cast(builds.variables as json) as variables,
    cast(runs.settings as json) as settings,
    cast(runs.models as json) as models
from {{ source('results', 'runs') }} as runs
left join {{ source('results', 'builds') }} as builds on runs.build_id = builds.build_id
