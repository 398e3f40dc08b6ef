{# Each build is logged, plain `dbt build` too, so that Longchart can tell whole and current marts from stale ones. #}
{% macro record_build_start() -%}
    {%- if execute and flags.WHICH in ('build', 'run', 'seed') -%}
        {%- set names = [
            'apply_cohort_rules', 'min_age', 'min_stay_hours', 'min_icu_days', 'survivors_only', 'min_measurements',
            'held_out_share', 'seed', 'discharge_window_hours', 'stay_lead_in_hours', 'assessment_plan_window_hours',
            'assessment_plan_other_notes', 'assessment_plan_every_day', 'diagnosis_window_days',
            'diagnosis_chunk_hours', 'chart_filter', 'repeat_window_minutes', 'pasted_paragraph_chars',
            'probe_tasks', 'extract_chars', 'yes_threshold',
        ] -%}
        {%- set variables, overrides = {}, invocation_args_dict.get('vars') or {} -%}
        {%- for name in names %}{% do variables.update({name: var(name)}) %}{% endfor -%}
        {%- for name in overrides if name not in names -%}
            {{ exceptions.warn("No Longchart model reads the variable '" ~ name ~ "'. See dbt_project.yml.") }}
        {%- endfor -%}
        insert into results.builds (build_id, started_at, variables, overrides) values (
            '{{ invocation_id }}',
            now() at time zone 'UTC',
            '{{ tojson(variables) | replace("'", "''") }}',
            '{{ tojson(overrides) | replace("'", "''") }}'
        )
    {%- endif -%}
{%- endmacro %}


{% macro record_build_end(results) -%}
    {%- if execute and flags.WHICH in ('build', 'run', 'seed') -%}
        {%- set built = results | map(attribute='node') | selectattr('resource_type', 'eq', 'model') | list -%}
        {%- set models = graph.nodes.values() | selectattr('resource_type', 'eq', 'model') | list -%}
        update results.builds set
            finished_at = now() at time zone 'UTC',
            succeeded = {{ results | rejectattr('status', 'in', ['success', 'pass', 'warn', 'no-op']) | list == [] }},
            is_whole = {{ flags.WHICH == 'build' and built | length == models | length }}
        where build_id = '{{ invocation_id }}'
    {%- endif -%}
{%- endmacro %}
