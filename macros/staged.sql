{# The staging models behind each shared shape. A new source is listed here and nowhere else. #}
{% macro staged(shape) -%}
    {%- set models = {
        'admissions': ['stg_mimic3__admissions', 'stg_mimic4__admissions'],
        'billed_diagnoses': ['stg_mimic3__diagnoses', 'stg_mimic4__diagnoses'],
        'events': [
            'stg_mimic3__labevents',
            'stg_mimic3__chartevents',
            'stg_mimic3__inputevents_cv',
            'stg_mimic3__inputevents_mv',
            'stg_mimic3__prescriptions',
            'stg_mimic3__noteevents',
            'stg_meds__events',
            'stg_mimic4__events',
        ],
    } -%}
    {%- for model in models[shape] %}
    select * from {{ ref(model) }}
    {{ 'union all by name' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# EHRSHOT and other MEDS data sets load into tables of one layout, so they share their staging models. #}
{% macro meds_table(name) -%}
    select 'ehrshot' as source, * from {{ source('ehrshot', name) }}
    union all
    select 'meds' as source, * from {{ source('meds', name) }}
{%- endmacro %}


{# Every raw table that holds events, as (source, table, relation). #}
{% macro raw_event_tables() -%}
    {%- set tables = [] -%}
    {%- for node in graph.get('sources', {}).values() if 'events' in node.tags -%}
        {%- do tables.append((node.source_name, node.name, node.schema ~ '.' ~ node.identifier)) -%}
    {%- endfor -%}
    {{ return(tables) }}
{%- endmacro %}


{# A dictionary with one row per key. Joining it cannot double an event, and DuckDB skips the join where it is unused. #}
{% macro dictionary(relation, keys='itemid', columns=['label']) -%}
    (
        select {{ keys }}{% for column in columns %}, min({{ column }}) as {{ column }}{% endfor %}
        from {{ relation }}
        group by {{ keys }}
    )
{%- endmacro %}
