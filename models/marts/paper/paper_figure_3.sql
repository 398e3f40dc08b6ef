with lengths as (
    select distinct
        configurations.experiment,
        configurations.task,
        configurations.model,
        configurations.setting,
        configurations.window_hours,
        results.case_id,
        if(configurations.task = 'assessment_plan', results.day_no, 0) as day_no,
        results.input_tokens
    from {{ ref('case_results') }} as results
    inner join {{ ref('configurations') }} as configurations using (configuration_id)
    where
        configurations.is_current
        and configurations.task in ('discharge', 'assessment_plan')
        and configurations.prior_notes is distinct from 'generated'
        and results.input_tokens is not null
),

measured as (
    select
        experiment,
        task,
        model,
        setting,
        window_hours,
        day_no,
        count(*) as n,
        avg(input_tokens) as mean_tokens,
        stddev_samp(input_tokens) as sd_tokens,
        median(input_tokens) as median_tokens
    from lengths
    group by experiment, task, model, setting, window_hours, rollup(day_no)
    having grouping(day_no) = 1 or day_no > 0
)

select
    measured.*,
    published.mean as published_mean_tokens
from measured
left join {{ ref('published_lengths') }} as published
    on
        measured.setting = published.setting
        and measured.window_hours = published.window_hours
        and measured.day_no is null
