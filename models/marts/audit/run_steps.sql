select
    steps.run_id,
    runs.experiment,
    steps.step,
    steps.model,
    steps.items,
    steps.seconds,
    steps.peak_memory_bytes
from {{ source('results', 'run_steps') }} as steps
inner join {{ source('results', 'runs') }} as runs on steps.run_id = runs.run_id
