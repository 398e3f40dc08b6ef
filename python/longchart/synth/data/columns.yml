# The columns of MIMIC-III 1.4 that follow ROW_ID.
PATIENTS: subject_id gender dob dod dod_hosp dod_ssn expire_flag
ADMISSIONS: >-
  subject_id hadm_id admittime dischtime deathtime admission_type admission_location discharge_location insurance
  language religion marital_status ethnicity edregtime edouttime diagnosis hospital_expire_flag has_chartevents_data
ICUSTAYS: subject_id hadm_id icustay_id dbsource first_careunit last_careunit first_wardid last_wardid intime outtime los
CHARTEVENTS: >-
  subject_id hadm_id icustay_id itemid charttime storetime cgid value valuenum valueuom warning error resultstatus
  stopped
LABEVENTS: subject_id hadm_id itemid charttime value valuenum valueuom flag
INPUTEVENTS_CV: >-
  subject_id hadm_id icustay_id charttime itemid amount amountuom rate rateuom storetime cgid orderid linkorderid
  stopped newbottle originalamount originalamountuom originalroute originalrate originalrateuom originalsite
INPUTEVENTS_MV: >-
  subject_id hadm_id icustay_id starttime endtime itemid amount amountuom rate rateuom storetime cgid orderid
  linkorderid ordercategoryname secondaryordercategoryname ordercomponenttypedescription ordercategorydescription
  patientweight totalamount totalamountuom isopenbag continueinnextdept cancelreason statusdescription
  comments_editedby comments_canceledby comments_date originalamount originalrate
PRESCRIPTIONS: >-
  subject_id hadm_id icustay_id startdate enddate drug_type drug drug_name_poe drug_name_generic formulary_drug_cd gsn
  ndc prod_strength dose_val_rx dose_unit_rx form_val_disp form_unit_disp route
NOTEEVENTS: subject_id hadm_id chartdate charttime storetime category description cgid iserror text
DIAGNOSES_ICD: subject_id hadm_id seq_num icd9_code
D_ITEMS: itemid label abbreviation dbsource linksto category unitname param_type conceptid
D_LABITEMS: itemid label fluid category loinc_code
D_ICD_DIAGNOSES: icd9_code short_title long_title
