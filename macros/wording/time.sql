{# "12 minutes", "1 hour", "2 hours 5 minutes". Past two days, hours are hard to picture, so days are named. #}
{% macro duration_text(minutes) -%}
    concat_ws(
        ' ',
        {{ counted('if(' ~ minutes ~ ' > 2880, ' ~ minutes ~ ' // 1440, 0)', 'day') }},
        {{ counted('if(' ~ minutes ~ ' > 2880, ' ~ minutes ~ ' % 1440, ' ~ minutes ~ ') // 60', 'hour') }},
        {{ counted(minutes ~ ' % 60', 'minute') }}
    )
{%- endmacro %}


{% macro counted(number, noun) -%}
    case {{ number }} when 0 then null when 1 then '1 {{ noun }}' else ({{ number }}) || ' {{ noun }}s' end
{%- endmacro %}


{# The day of admission is hospital day 1. #}
{% macro hospital_day(admitted_at, time) -%}
    greatest(1, 1 + date_diff('day', cast({{ admitted_at }} as date), cast({{ time }} as date)))
{%- endmacro %}


{# The last minute of a day, or the discharge if that is earlier on the same day. #}
{% macro end_of_day(time, discharged_at) -%}
    least(
        cast({{ time }} as date) + interval '23 hours 59 minutes',
        case when cast({{ discharged_at }} as date) = cast({{ time }} as date) then {{ discharged_at }} end
    )
{%- endmacro %}
