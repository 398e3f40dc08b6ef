select
    settings.window_id,
    settings.case_id,
    settings.window_hours,
    chronologies.text
from {{ ref('int_window_settings') }} as settings
inner join {{ ref('int_chronologies') }} as chronologies using (window_id, chronology)
where settings.task = 'temporal_probe' and settings.chronology = 'tabular'
