{# The text that a list of text hashes stands for. #}
{% macro joined_pieces(hashes) -%}
    (
        select string_agg(texts.text, '' order by listed.piece_no)
        from (select unnest({{ hashes }}) as text_hash, generate_subscripts({{ hashes }}, 1) as piece_no) as listed
        inner join {{ source('results', 'texts') }} as texts on listed.text_hash = texts.text_hash
    )
{%- endmacro %}
