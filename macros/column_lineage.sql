{# dbt calls this in the transaction that creates each model, so a model and its lineage change together, however
   partial or interrupted the build. column_edges() is sqlglot, from python/longchart/dbt_plugin.py. #}
{% macro duckdb__persist_docs(relation, model, for_relation, for_columns) -%}
    {%- do default__persist_docs(relation, model, for_relation, for_columns) -%}
    {%- if model.resource_type == 'model' -%}
        {%- set name = relation.schema ~ '.' ~ relation.identifier -%}
        {%- call statement('column_lineage') -%}
            delete from lineage.edges where relation = '{{ name }}';

            insert into lineage.edges
            with model as (
                select '{{ model.compiled_code | replace("'", "''") }}' as code
            ),

            parents as (
                select schema_name || '.' || table_name as parent, list(column_name order by column_index) as names
                from duckdb_columns(), model
                where database_name = current_database() and contains(model.code, table_name)
                group by parent
            ),

            edges as (
                select unnest(column_edges(code, (
                    select coalesce(json_group_object(parent, names), '{}') from parents
                ))) as edge
                from model
            )

            select '{{ name }}', edge[1], edge[2], edge[3], edge[4] from edges
        {%- endcall -%}
    {%- endif -%}
{%- endmacro %}


{# The Python steps' edges, as models/staging/_warehouse.yml declares them: rows for marts.column_lineage. #}
{% macro step_edges() -%}
    {%- set rows = [] -%}
    {%- for table in graph.get('sources', {}).values() if table.config.meta.get('step') -%}
        {%- set relation, step = table.schema ~ '.' ~ table.identifier, table.config.meta['step'] -%}
        {%- for name in table.config.meta.get('settings', []) -%}
            {%- do rows.append("('%s', '%s', null, null, 'setting', '%s')" | format(relation, name, step)) -%}
        {%- endfor -%}
        {%- for column in table.columns.values() -%}
            {%- for origin in column.config.meta.get('from', []) -%}
                {%- set parent, name = origin.rsplit('.', 1) -%}
                {%- do rows.append(
                    "('%s', '%s', '%s', '%s', 'step', '%s')" | format(relation, column.name, parent, name, step)
                ) -%}
            {%- endfor -%}
        {%- endfor -%}
    {%- endfor -%}
    values {{ rows | join(',\n    ') or '(null, null, null, null, null, null)' }}
{%- endmacro %}
