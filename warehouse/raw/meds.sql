-- Any MEDS data set. EHRSHOT loads into the same tables under raw_ehrshot, whichever release it came from.
create schema if not exists raw_meds;

create table if not exists raw_meds.events (
    row_id bigint not null,
    subject_id bigint not null,
    time timestamp,
    end_time timestamp,
    code varchar not null,
    numeric_value float,
    text_value varchar,
    unit varchar,
    omop_table varchar
);

create table if not exists raw_meds.codes (
    code varchar not null,
    description varchar
);

create table if not exists raw_meds.labels (
    task varchar not null,
    subject_id bigint not null,
    prediction_time timestamp not null,
    value boolean not null
);

create table if not exists raw_meds.splits (
    subject_id bigint not null,
    split varchar not null
);

create schema if not exists raw_ehrshot;

create table if not exists raw_ehrshot.events as select * from raw_meds.events limit 0;

create table if not exists raw_ehrshot.codes as select * from raw_meds.codes limit 0;

create table if not exists raw_ehrshot.labels as select * from raw_meds.labels limit 0;

create table if not exists raw_ehrshot.splits as select * from raw_meds.splits limit 0;
