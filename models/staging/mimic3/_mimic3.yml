sources:
  - name: mimic3
    description: MIMIC-III as loaded by `longchart load mimic3`.
    schema: raw_mimic3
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
      - {name: inputevents_cv, config: {tags: [events]}}
      - {name: inputevents_mv, config: {tags: [events]}}
      - {name: prescriptions, config: {tags: [events]}}
      - {name: noteevents, config: {tags: [events]}}

models:
  - name: stg_mimic3__admissions
    description: One row per admission, with age and ICU stays.
  - name: stg_mimic3__diagnoses
    description: One row per billed ICD-9 code, with its title.
  - name: stg_mimic3__labevents
    description: One event per lab result.
  - name: stg_mimic3__chartevents
    description: One event per chart row.
  - name: stg_mimic3__inputevents_cv
    description: One event per CareVue input.
  - name: stg_mimic3__inputevents_mv
    description: One event per MetaVision input.
  - name: stg_mimic3__prescriptions
    description: One event per prescription.
  - name: stg_mimic3__noteevents
    description: One event per saved note.
