sources:
  - name: ehrshot
    description: EHRSHOT, from any of its releases, as loaded by `longchart load ehrshot`.
    schema: raw_ehrshot
    tables: &tables
      - {name: events, config: {tags: [events]}}
      - {name: codes}
      - {name: labels}
      - {name: splits}
  - name: meds
    description: Any MEDS data set, as loaded by `longchart load meds`.
    schema: raw_meds
    tables: *tables

models:
  - name: stg_meds__codes
    description: One row per source and code in use, with its wording and unit.
  - name: stg_meds__events
    description: One event per EHRSHOT or MEDS row.
  - name: stg_meds__labels
    description: One row per patient, prediction time and condition.
  - name: stg_meds__patients
    description: One row per patient, with birth and sex.
