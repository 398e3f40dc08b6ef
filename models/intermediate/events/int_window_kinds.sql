-- Each source's tasks and window lengths, with the patients who have such a window.
select distinct
    source,
    task,
    window_hours,
    subject_id
from {{ ref('windows') }}
