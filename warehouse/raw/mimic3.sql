-- MIMIC-III 1.4. The loader reads names, types and required values from these declarations.
create schema if not exists raw_mimic3;

create table if not exists raw_mimic3.patients (
    row_id bigint not null,
    subject_id integer not null,
    gender varchar,
    dob timestamp not null,
    dod timestamp,
    dod_hosp timestamp,
    dod_ssn timestamp,
    expire_flag integer
);

create table if not exists raw_mimic3.admissions (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    admittime timestamp not null,
    dischtime timestamp not null,
    deathtime timestamp,
    admission_type varchar,
    admission_location varchar,
    discharge_location varchar,
    insurance varchar,
    language varchar,
    religion varchar,
    marital_status varchar,
    ethnicity varchar,
    edregtime timestamp,
    edouttime timestamp,
    diagnosis varchar,
    hospital_expire_flag smallint,
    has_chartevents_data smallint
);

create table if not exists raw_mimic3.icustays (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    icustay_id integer not null,
    dbsource varchar,
    first_careunit varchar,
    last_careunit varchar,
    first_wardid smallint,
    last_wardid smallint,
    intime timestamp not null,
    outtime timestamp,
    los double
);

create table if not exists raw_mimic3.chartevents (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    icustay_id integer,
    itemid integer,
    charttime timestamp,
    storetime timestamp,
    cgid integer,
    value varchar,
    valuenum double,
    valueuom varchar,
    warning integer,
    error integer,
    resultstatus varchar,
    stopped varchar
);

create table if not exists raw_mimic3.d_items (
    row_id bigint not null,
    itemid integer not null,
    label varchar,
    abbreviation varchar,
    dbsource varchar,
    linksto varchar,
    category varchar,
    unitname varchar,
    param_type varchar,
    conceptid integer
);

create table if not exists raw_mimic3.labevents (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    itemid integer not null,
    charttime timestamp,
    value varchar,
    valuenum double,
    valueuom varchar,
    flag varchar
);

create table if not exists raw_mimic3.d_labitems (
    row_id bigint not null,
    itemid integer not null,
    label varchar,
    fluid varchar,
    category varchar,
    loinc_code varchar
);

create table if not exists raw_mimic3.inputevents_cv (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    icustay_id integer,
    charttime timestamp,
    itemid integer,
    amount double,
    amountuom varchar,
    rate double,
    rateuom varchar,
    storetime timestamp,
    cgid integer,
    orderid integer,
    linkorderid integer,
    stopped varchar,
    newbottle integer,
    originalamount double,
    originalamountuom varchar,
    originalroute varchar,
    originalrate double,
    originalrateuom varchar,
    originalsite varchar
);

create table if not exists raw_mimic3.inputevents_mv (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    icustay_id integer,
    starttime timestamp,
    endtime timestamp,
    itemid integer,
    amount double,
    amountuom varchar,
    rate double,
    rateuom varchar,
    storetime timestamp,
    cgid integer,
    orderid integer,
    linkorderid integer,
    ordercategoryname varchar,
    secondaryordercategoryname varchar,
    ordercomponenttypedescription varchar,
    ordercategorydescription varchar,
    patientweight double,
    totalamount double,
    totalamountuom varchar,
    isopenbag smallint,
    continueinnextdept smallint,
    cancelreason smallint,
    statusdescription varchar,
    comments_editedby varchar,
    comments_canceledby varchar,
    comments_date timestamp,
    originalamount double,
    originalrate double
);

create table if not exists raw_mimic3.prescriptions (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    icustay_id integer,
    startdate timestamp,
    enddate timestamp,
    drug_type varchar,
    drug varchar,
    drug_name_poe varchar,
    drug_name_generic varchar,
    formulary_drug_cd varchar,
    gsn varchar,
    ndc varchar,
    prod_strength varchar,
    dose_val_rx varchar,
    dose_unit_rx varchar,
    form_val_disp varchar,
    form_unit_disp varchar,
    route varchar
);

create table if not exists raw_mimic3.noteevents (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer,
    chartdate timestamp,
    charttime timestamp,
    storetime timestamp,
    category varchar,
    description varchar,
    cgid integer,
    iserror varchar,
    text varchar
);

create table if not exists raw_mimic3.diagnoses_icd (
    row_id bigint not null,
    subject_id integer not null,
    hadm_id integer not null,
    seq_num integer,
    icd9_code varchar
);

create table if not exists raw_mimic3.d_icd_diagnoses (
    row_id bigint not null,
    icd9_code varchar,
    short_title varchar,
    long_title varchar
);
