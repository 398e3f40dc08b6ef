-- MIMIC-IV: the columns that Longchart reads and that every release from 2.0 on has.
-- row_id is the row's position in its file, except in labevents, where it is labevent_id.
create schema if not exists raw_mimic4;

create table if not exists raw_mimic4.patients (
    row_id bigint not null,
    subject_id integer not null,
    gender varchar,
    anchor_age smallint not null,
    anchor_year smallint not null
);

create table if not exists raw_mimic4.admissions (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    admittime timestamp not null,
    dischtime timestamp,
    deathtime timestamp,
    hospital_expire_flag smallint
);

create table if not exists raw_mimic4.icustays (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    stay_id integer not null,
    intime timestamp,
    outtime timestamp,
    los double
);

create table if not exists raw_mimic4.chartevents (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    charttime timestamp,
    itemid integer,
    value varchar,
    valuenum double,
    valueuom varchar,
    warning smallint
);

create table if not exists raw_mimic4.d_items (
    row_id bigint not null,
    itemid integer not null,
    label varchar,
    category varchar
);

create table if not exists raw_mimic4.labevents (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    itemid integer not null,
    charttime timestamp,
    storetime timestamp,
    value varchar,
    valuenum double,
    valueuom varchar,
    flag varchar
);

create table if not exists raw_mimic4.d_labitems (
    row_id bigint not null,
    itemid integer not null,
    label varchar,
    fluid varchar
);

create table if not exists raw_mimic4.inputevents (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    starttime timestamp,
    endtime timestamp,
    itemid integer,
    amount double,
    amountuom varchar,
    rate double,
    statusdescription varchar
);

create table if not exists raw_mimic4.prescriptions (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    starttime timestamp,
    stoptime timestamp,
    drug_type varchar,
    drug varchar
);

create table if not exists raw_mimic4.diagnoses_icd (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    seq_num integer,
    icd_code varchar,
    icd_version smallint
);

create table if not exists raw_mimic4.d_icd_diagnoses (
    row_id bigint not null,
    icd_code varchar not null,
    icd_version smallint not null,
    long_title varchar
);

create table if not exists raw_mimic4.discharge (
    row_id bigint not null,
    note_id varchar,
    subject_id integer not null,
    hadm_id integer,
    note_type varchar,
    note_seq smallint,
    charttime timestamp,
    storetime timestamp,
    text varchar
);

create table if not exists raw_mimic4.radiology (
    row_id bigint not null,
    note_id varchar,
    subject_id integer not null,
    hadm_id integer,
    note_type varchar,
    note_seq smallint,
    charttime timestamp,
    storetime timestamp,
    text varchar
);
