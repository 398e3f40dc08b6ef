-- Each probe in two forms, one answered yes and one no, that look alike unless the order of the lines is read.
with answers (value) as (
    values (true), (false)
),

pairs as (
    select
        *,
        -- The threshold belongs to the window, not to the pair, so it says nothing about the answer.
        cast(ceil(median(minutes) over (partition by window_id) / 30) * 30 as bigint) as threshold
    from {{ ref('int_probe_event_pairs') }}
),

which_first as (
    select * from pairs
    qualify row_number() over (partition by window_id order by draw) = 1
),

how_long as (
    select
        *,
        minutes > threshold as value
    from pairs
    where minutes not between 0.8 * threshold and 1.2 * threshold
    qualify row_number() over (partition by window_id, minutes > threshold order by draw desc) = 1
)

select
    which_first.window_id,
    'order' as condition,
    answers.value,
    printf(
        'Was "%s" recorded before "%s"?',
        if(answers.value, which_first.earlier, which_first.later),
        if(answers.value, which_first.later, which_first.earlier)
    ) as question,
    [which_first.earlier, which_first.later] as evidence
from which_first
cross join answers

union all

select
    window_id,
    'interval' as condition,
    value,
    printf(
        'Are "%s" and "%s" more than %s apart?',
        least(earlier, later), greatest(earlier, later), {{ duration_text('threshold') }}
    ) as question,
    [earlier, later] as evidence
from how_long
qualify count(*) over (partition by window_id) = 2

union all

select
    series.window_id,
    'trend' as condition,
    answers.value,
    printf(
        'Did %s %s from its first result to its last?',
        series.label,
        if(answers.value = (cast(series.last_result as double) > cast(series.first_result as double)), 'rise', 'fall')
    ) as question,
    [series.first_sentence, series.last_sentence] as evidence
from {{ ref('int_probe_series') }} as series
cross join answers

union all

select
    series.window_id,
    'latest' as condition,
    answers.value,
    printf(
        'Is %s the latest result for %s?', if(answers.value, series.last_result, series.first_result), series.label
    ) as question,
    [series.first_sentence, series.last_sentence] as evidence
from {{ ref('int_probe_series') }} as series
cross join answers
