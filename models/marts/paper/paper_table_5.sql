with measured as (
    select
        experiment,
        configuration_id,
        model,
        approach,
        condition,
        unnest(['accuracy', 'f1']) as metric,
        n,
        positives,
        unnest([accuracy, f1]) as mean,
        unnest([accuracy_low, f1_low]) as ci_low,
        unnest([accuracy_high, f1_high]) as ci_high
    from {{ ref('diagnosis_metrics') }}
    where split = 'all'
)

select * from ({{ beside_published('measured', 'table_5', ['model', 'approach', 'condition', 'metric']) }})
