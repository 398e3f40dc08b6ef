{# n, mean, SD and a 95% interval of `value`, per group of `keys`.

   Values are first averaged within `unit` (an admission's days). One patient's units are not independent, so the
   standard error is the cluster-robust one, with Student's t on one degree of freedom fewer than there are patients.
   With one patient there is no interval. #}
{% macro clustered_mean(relation, keys, lowest=0, highest=1) -%}
    {%- set group = keys | join(', ') -%}
    with units as (
        select {{ group }}, patient, avg(value) as value
        from {{ relation }}
        where value is not null
        group by {{ group }}, patient, unit
    ),

    patients as (
        select {{ group }}, count(*) as units, sum(value) as total, sum(value * value) as squares
        from units
        group by {{ group }}, patient
    ),

    moments as (
        select
            {{ group }},
            cast(sum(units) as bigint) as n,
            count(*) as n_patients,
            sum(total) / sum(units) as mean,
            sum(squares) as sum_of_squares,
            sum(total * total) as total_total,
            sum(total * units) as total_units,
            sum(units * units) as units_units
        from patients
        group by {{ group }}
    ),

    margins as (
        select
            *,
            case when n_patients > 1 then {{ t_quantile('(n_patients - 1)') }} / n * sqrt(
                greatest(0, total_total - 2 * mean * total_units + mean * mean * units_units)
                * n_patients / (n_patients - 1)
            ) end as margin
        from moments
    )

    select
        {{ group }},
        n,
        n_patients,
        -- Rounding removes what the order of summing leaves behind, so that a tie is exactly 0.
        round(mean, 12) + 0 as mean,
        case when n > 1 then sqrt(greatest(0, sum_of_squares - n * mean * mean) / (n - 1)) end as sd,
        case when margin is not null then greatest({{ lowest }}, round(mean - margin, 12)) end as ci_low,
        case when margin is not null then least({{ highest }}, round(mean + margin, 12)) end as ci_high
    from margins
{%- endmacro %}


{# The 97.5th percentile of Student's t: exact to 4 degrees of freedom, then a series that is good to 0.001. #}
{% macro t_quantile(df) -%}
    coalesce(
        [12.706205, 4.302653, 3.182446, 2.776445][{{ df }}],
        1.959964 + 2.372271 / {{ df }} + 2.822499 / pow({{ df }}, 2) + 2.555850 / pow({{ df }}, 3)
        + 1.589534 / pow({{ df }}, 4)
    )
{%- endmacro %}
