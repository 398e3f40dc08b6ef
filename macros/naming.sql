{# Schemas are named `marts`, not `main_marts`. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}


{# DuckDB names a database after its file. Views leave that name out, so a renamed or copied warehouse still works. #}
{% macro ref() -%}
    {{ return(without_database(builtins.ref(*varargs, **kwargs))) }}
{%- endmacro %}


{% macro source(source_name, table_name) -%}
    {{ return(without_database(builtins.source(source_name, table_name))) }}
{%- endmacro %}


{% macro without_database(relation) -%}
    {{ return(relation.include(database=false)) }}
{%- endmacro %}
