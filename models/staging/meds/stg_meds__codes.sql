-- Each code in use, with a description that is free of filler words. A code without one stands for itself.
{{ config(materialized='table') }}

with events as (
    {{ meds_table('events') }}
),

descriptions as (
    {{ meds_table('codes') }}
),

codes as (
    select
        source,
        code,
        count(*) as events
    from events
    group by source, code
),

-- MEDS spells a code as KIND//detail//detail, and the last detail of some kinds is the unit.
split_codes as (
    select
        *,
        regexp_extract(code, '^([A-Z_]+(//START|//STOP|//END)?)//', 1) as prefix,
        regexp_extract(code, '^((LAB|SUBJECT_FLUID_OUTPUT)//[^/]+|SUBJECT_WEIGHT_AT_INFUSION)//(.+)', 3) as unit,
        code[length(prefix) + 3:length(code) - if(unit = '', 0, length(unit) + 2)] as details
    from codes
),

described as (
    select
        split_codes.*,
        descriptions.description is not null as is_named,
        {{ without_filler('descriptions.description') }} as bare,
        nullif({{ one_line('bare') }}, '') as description,
        regexp_extract(split_codes.prefix, '^(ICU|DRG|HCPCS|.)') as capitals,
        capitals || lower(regexp_replace(split_codes.prefix[length(capitals) + 1:], '_|//', ' ', 'g')) as kind_name
    from split_codes
    left join descriptions on split_codes.source = descriptions.source and split_codes.code = descriptions.code
)

select
    described.source,
    described.code,
    described.events,
    described.is_named,
    case
        when described.prefix = '' then coalesce(described.description, described.code)
        when described.prefix = 'LAB' then coalesce(described.description, 'Lab ' || described.details)
        -- A description names the drug alone, and the kind says whether its infusion starts or ends.
        else concat_ws(': ', described.kind_name, coalesce(
            described.description,
            nullif(trim(regexp_replace(described.details, ' *((^|//)UNK)*(//|$)', ', ', 'g'), ', '), '')
        ))
    end as label,
    nullif(nullif(described.unit, ''), 'UNK') as unit,
    described.prefix = 'LAB' as is_lab,
    case described.prefix when 'INFUSION_START' then 'rate' when 'INFUSION_END' then 'amount' end as dose_kind,
    roles.role,
    not described.is_named and starts_with(described.code, 'CARE_SITE/') as is_bare_ward
from described
left join {{ ref('code_roles') }} as roles on described.code = roles.code
