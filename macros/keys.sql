{# A short id from content. #}
{% macro content_key() -%}
    left(md5(concat_ws('|', {{ varargs | join(', ') }})), 20)
{%- endmacro %}


{# A number in [0, 1) that the seed and the arguments decide, the same on every machine and DuckDB version. #}
{% macro seeded_draw() -%}
    (cast('0x' || left(md5(concat_ws('|', {{ var('seed') }}, {{ varargs | join(', ') }})), 12) as bigint) / pow(16, 12))
{%- endmacro %}
