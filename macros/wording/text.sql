{# Note text without de-identification placeholders, ruled lines, control characters, indentation or padding. #}
{% macro clean_note(text) -%}
    trim(
        regexp_replace(
            regexp_replace(
                regexp_replace({{ text }}, '(?s)\[\*\*.*?\*\*\]|_{3,}|-{4,}|={4,}|[\x00-\x08\r\x0e-\x1f\x7f]', '', 'g'),
                '[^\S\n]{2,}|[\t\v\f]', ' ', 'g'
            ),
            ' \n ?|\n ', chr(10), 'g'
        ),
        ' ' || chr(10)
    )
{%- endmacro %}


{% macro one_line(text) -%}
    trim(regexp_replace({{ text }}, '\s{2,}|[\t\n\r\v\f]', ' ', 'g'))
{%- endmacro %}


{% macro count_lines(text) -%}
    (1 + strlen({{ text }}) - strlen(replace({{ text }}, chr(10), '')))
{%- endmacro %}


{# Glucose in urine is not glucose in blood, so any other fluid is named, unless the label does so already. #}
{% macro lab_label(label, fluid) -%}
    case
        when coalesce(lower({{ fluid }}), 'blood') = 'blood' then {{ label }}
        when contains(lower({{ label }}), lower(split_part({{ fluid }}, ' (', 1))) then {{ label }}
        when {{ fluid }} ilike '%CSF%' and contains({{ label }}, 'CSF') then {{ label }}
        else {{ label }} || ' (' || split_part({{ fluid }}, ' (', 1) || ')'
    end
{%- endmacro %}


{# The kinds of event that have a result. #}
{% macro is_measurement(kind='kind') -%}
    {{ kind }} in ('lab', 'chart', 'measurement')
{%- endmacro %}


{% macro occurrences(part, text) -%}
    ((strlen({{ text }}) - strlen(replace({{ text }}, {{ part }}, ''))) // strlen({{ part }}))
{%- endmacro %}


{# A code's description without the parts that tell a reader nothing: Sodium [Moles/volume] in Serum or Plasma. #}
{% macro without_filler(description) -%}
    {%- set patterns = [
        ' ?\\[(Mass|Moles|#|Units|Entitic|Enzymatic|Volume|Partial|Presence|Ratio|Pure)[^\\]]*\\]',
        ' ?\\[(Identifier|Interpretation|Type|Length|Time)[^\\]]*\\]',
        ' in (Serum or Plasma|Serum, Plasma or Blood|Platelet poor plasma)',
        ' by (Automated count|Automated test strip|Manual count|calculation|Coagulation assay|Test strip|Estimate)',
        ' \\((disorder|finding|procedure|situation|observable entity|qualifier value|regime/therapy)\\)',
    ] -%}
    regexp_replace({{ description }}, '{{ patterns | join("|") }}', '', 'g')
{%- endmacro %}
