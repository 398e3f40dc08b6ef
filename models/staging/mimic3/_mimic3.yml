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
