-- One row per metric, named with the encoder or vocabulary behind it, so that different ones are never pooled.
{% set reference_metrics = {
    'rouge_l': ('rouge_l', "'rouge'"),
    'bertscore': ('bertscore', 'encoder'),
    'cui_f1': ('cui_f1', 'vocabulary'),
    'average': ('(rouge_l + bertscore + cui_f1) / 3', "encoder || ' + ' || vocabulary"),
    'change_f1': ('change_f1', 'vocabulary'),
    'copied_share': ('copied_share', "'overlap'"),
} %}

with scores as (
    {% for metric, (value, scorer) in reference_metrics.items() %}
        select
            output_id,
            reference_kind,
            '{{ metric }}' as metric,
            {{ scorer }} as scorer,
            min({{ value }}) as value
        from {{ source('results', 'scores') }}
        {% if metric in ('change_f1', 'copied_share') %}where copied_share is not null{% endif %}
        group by all
        union all
    {% endfor %}
    {% for metric in ['stale_rate', 'unsupported_rate', 'hidden_later_rate', 'ruled_out_rate'] %}
        select
            output_id,
            'input' as reference_kind,
            '{{ metric }}' as metric,
            vocabulary as scorer,
            {{ metric }} as value
        from {{ ref('int_grounding_rates') }}
        where {{ metric }} is not null
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select
    scores.output_id,
    outputs.configuration_id,
    outputs.case_id,
    outputs.section,
    scores.reference_kind,
    scores.metric,
    scores.scorer,
    scores.value
from scores
inner join {{ source('results', 'outputs') }} as outputs on scores.output_id = outputs.output_id
