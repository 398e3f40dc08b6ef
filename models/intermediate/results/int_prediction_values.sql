-- F1, AUROC and AUPRC are not means over cases, so they have no ready interval. Each is written here as one: a case's
-- value is the metric plus that case's influence on it (for AUROC, DeLong's). The values average to the metric
-- exactly, and their spread is its sampling error, so the statistics for text scores serve these too.
{% set group = 'partition by configuration_id, condition, split' %}

with predictions as (
    select
        configuration_id,
        case_id,
        condition,
        unnest(['all', split]) as split,
        probability,
        cast(label as integer) as y,
        cast(predicted as integer) as said
    from {{ ref('predictions') }}
),

counted as (
    select
        *,
        count(*) over whole as n,
        sum(y) over whole as positives,
        sum(y * said) over whole as true_yes,
        sum((1 - y) * (1 - said)) over whole as true_no,
        sum(y + said) over whole as yeses,
        -- Both frames include ties.
        sum(y) over from_top as positives_above,
        count(*) over from_top as cases_above,
        sum(y) over tied as positives_tied,
        count(*) over tied as cases_tied
    from predictions
    window
        whole as ({{ group }}),
        from_top as ({{ group }} order by probability desc),
        tied as ({{ group }}, probability)
),

placed as (
    select
        *,
        coalesce(2 * true_yes / nullif(yeses, 0), 0) as f1,
        coalesce(2 * true_no / nullif(2 * n - yeses, 0), 0) as f1_no,
        positives_above / cases_above as precision_here,
        -- The share of the other class that this case is ranked rightly against; a tie counts half.
        case
            when positives in (0, n) then null
            when y = 1 then 1 - (cases_above - positives_above - (cases_tied - positives_tied) / 2) / (n - positives)
            else (positives_above - positives_tied / 2) / positives
        end as placement
    from counted
),

summed as (
    select
        *,
        avg(placement) over whole as auroc,
        sum(y * precision_here) over whole / nullif(positives, 0) as auprc,
        y * sum(y / cases_above) over from_bottom - sum(y * precision_here / cases_above) over from_bottom as pull,
        f1 + coalesce(n * (2 * y * said - f1 * (y + said)) / nullif(yeses, 0), 0) as f1_value,
        f1_no + coalesce(n * (2 * (1 - y) * (1 - said) - f1_no * (2 - y - said)) / nullif(2 * n - yeses, 0), 0)
            as f1_no_value
    from placed
    window
        whole as ({{ group }}),
        from_bottom as ({{ group }} order by probability)
)

select
    configuration_id,
    case_id,
    condition,
    split,
    unnest(['accuracy', 'f1', 'macro_f1', 'auroc', 'auprc']) as metric,
    unnest([
        cast(y = said as double),
        f1_value,
        -- A class that is neither present nor predicted is left out, as in scikit-learn.
        (f1_value + f1_no_value) / if(yeses in (0, 2 * n), 1, 2),
        auroc + (placement - auroc) * n / if(y = 1, positives, n - positives),
        auprc + (y * (precision_here - auprc) + pull) * n / positives
    ]) as value
from summed
