-- Rule 1: drop what did not happen. Staging has marked what a source itself calls an error, rewritten or a carrier.
select
    * exclude (drop_reason),
    coalesce(drop_reason, case
        when kind = 'input' and not coalesce(amount > 0 or rate > 0, false) then 'nothing_given'
        when ({{ is_measurement() }} or kind = 'note') and value is null then 'no_value'
        when label is null and item_id is null then 'no_label'
        when event_time is null then 'no_time'
    end) as drop_reason
from {{ ref('int_staged_events') }}
