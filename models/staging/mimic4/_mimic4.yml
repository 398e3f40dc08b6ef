sources:
  - name: mimic4
    description: MIMIC-IV as loaded by `longchart load mimic4`. A table that the download lacks is empty.
    schema: raw_mimic4
    tables:
      - {name: patients}
      - {name: admissions}
      - {name: icustays}
      - {name: d_items}
      - {name: d_labitems}
      - {name: diagnoses_icd}
      - {name: d_icd_diagnoses}
      - {name: chartevents, config: {tags: [events]}}
      - {name: labevents, config: {tags: [events]}}
      - {name: inputevents, config: {tags: [events]}}
      - {name: prescriptions, config: {tags: [events]}}
      - {name: discharge, config: {tags: [events]}}
      - {name: radiology, config: {tags: [events]}}

models:
  - {name: stg_mimic4__admissions, description: One row per admission with its age and ICU stays.}
  - {name: stg_mimic4__diagnoses, description: One row per billed ICD-9 or ICD-10 code.}
  - {name: stg_mimic4__events, description: One row per row of the six event tables.}
