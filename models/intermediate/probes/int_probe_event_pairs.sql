-- Pairs of events that a question can quote: each sentence occurs once in the input, and on a line of its own time.
-- A dozen lines are drawn from each window, evenly, so that the evidence falls anywhere in the input.
{{ config(materialized='table') }}

with unique_sentences as (
    select
        window_id,
        sentence,
        min(line_time) as line_time
    from {{ ref('int_sentences') }}
    where kind <> 'note' and window_id in (select probed.window_id from {{ ref('int_probed_windows') }} as probed)
    group by window_id, sentence
    having count(*) = 1
),

one_per_line as (
    select
        window_id,
        line_time,
        arg_min(sentence, md5(sentence)) as sentence
    from unique_sentences
    group by window_id, line_time
),

drawn as (
    select
        one_per_line.*,
        {{ seeded_draw('probed.case_id', 'one_per_line.sentence') }} as draw
    from one_per_line
    inner join {{ ref('int_probed_windows') }} as probed on one_per_line.window_id = probed.window_id
    qualify row_number() over (partition by one_per_line.window_id order by draw) <= 12
),

quotable as (
    select drawn.*
    from drawn
    inner join {{ ref('int_probed_windows') }} as probed on drawn.window_id = probed.window_id
    where {{ occurrences('drawn.sentence', 'probed.text') }} = 1 and not contains(drawn.sentence, '"')
)

select
    earlier.window_id,
    earlier.sentence as earlier,
    later.sentence as later,
    date_diff('minute', earlier.line_time, later.line_time) as minutes,
    {{ seeded_draw('earlier.draw', 'later.draw') }} as draw
from quotable as earlier
inner join quotable as later on earlier.window_id = later.window_id and earlier.line_time < later.line_time
