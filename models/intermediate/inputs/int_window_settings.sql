-- The settings in which each window is shown. Probes have no windows of their own: they ask about another task's.
select
    windows.window_id,
    settings.task,
    if(
        settings.task = 'temporal_probe',
        concat_ws(':', settings.task, windows.case_id, coalesce(windows.window_hours || 'h', 'stay')),
        windows.case_id
    ) as case_id,
    windows.window_hours,
    settings.setting,
    settings.chronology,
    settings.prior_notes
from {{ ref('windows') }} as windows
cross join {{ ref('settings') }} as settings
where
    settings.task = windows.task
    or (settings.task = 'temporal_probe' and list_contains({{ var('probe_tasks') }}, windows.task))
