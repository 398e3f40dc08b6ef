{# A recorded result: 26 stays, 34.2 becomes 34.20, 1.037 keeps its digits, 62.597999572753906 becomes 62.598. #}
{% macro result_text(value) -%}
    case
        when not contains({{ value }}, '.') and not contains({{ value }}, 'e-') then {{ value }}
        when regexp_full_match({{ value }}, '-?\d+\.\d') then {{ value }} || '0'
        when regexp_full_match({{ value }}, '-?(\d{0,5}\.\d{5,}|[\d.]+e-\d+)') and {{ is_float_noise(value) }}
            then {{ trimmed_decimal('cast(try_cast(' ~ value ~ ' as float) as varchar)') }}
        when regexp_full_match({{ value }}, '-?\d*\.\d+')
            then regexp_replace(regexp_replace({{ value }}, '^(-?)\.', '\10.'), '(\.\d)$', '\10')
        else {{ value }}
    end
{%- endmacro %}


{# No instrument reports eight significant digits; they come from a 32-bit float that was printed as a longer one. #}
{% macro is_float_noise(value) -%}
    (length(ltrim(replace({{ value }}, '.', ''), '-0')) >= 8 or contains({{ value }}, 'e'))
{%- endmacro %}


{# A dose has two decimals, unless that would turn 0.125 mg into 0.13 or 0.004 mg into nothing. #}
{% macro dose_text(amount) -%}
    case
        when {{ amount }} < 0.01
            then {{ trimmed_decimal("printf('%.2g', " ~ amount ~ ")") }}
        when {{ amount }} < 1 and abs({{ amount }} - round({{ amount }}, 4)) < 1e-7
            then {{ trimmed_decimal("printf('%.4f', " ~ amount ~ ")") }}
        else printf('%.2f', {{ amount }})
    end
{%- endmacro %}


{# Plain notation with at least two decimals and no zeros after those. #}
{% macro trimmed_decimal(text) -%}
    regexp_replace(cast(try_cast({{ text }} as decimal(38, 24)) as varchar), '(\.\d\d\d*?)0*$', '\1')
{%- endmacro %}


{# A result in a form that is equal for 4, 4.0 and 4.0000001, and for text in any letter case. #}
{% macro comparable_result(value) -%}
    coalesce(cast(try_cast({{ value }} as float) as varchar), lower({{ value }}))
{%- endmacro %}
