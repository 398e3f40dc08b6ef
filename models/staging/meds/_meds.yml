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
