{# Why a row that is in no window was left out. #}
{% macro fate_outside_windows(drop_reason, has_case) -%}
    coalesce({{ drop_reason }}, if({{ has_case }}, 'outside_window', 'no_case'))
{%- endmacro %}
