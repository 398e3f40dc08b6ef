{# Measured rows beside the paper's figures for one of its tables, matched on `keys`. Either side may be missing. #}
{% macro beside_published(measured, exhibit, keys) -%}
    with published as (
        select * from {{ ref('published_results') }} where exhibit = '{{ exhibit }}'
    )

    select
        measured.experiment,
        {%- for key in keys %}
        coalesce(measured.{{ key }}, published.{{ key }}) as {{ key }},
        {%- endfor %}
        measured.* exclude (experiment, {{ keys | join(', ') }}),
        published.mean / 100 as published_mean,
        published.sd / 100 as published_sd,
        published.looks_swapped as published_looks_swapped,
        'Not directly comparable: other prompts, sample and preprocessing.' as caveat
    from {{ measured }} as measured
    full join published using ({{ keys | join(', ') }})
{%- endmacro %}


{# Input lengths in groups that double: 256, 512, 1024 tokens and so on, named by their upper end. #}
{% macro length_bucket(tokens) -%}
    cast(pow(2, ceil(log2(greatest({{ tokens }}, 256)))) as bigint)
{%- endmacro %}
