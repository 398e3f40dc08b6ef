sources:
  - name: raw
    description: What the loader records about the files it read.
    tables:
      - {name: files}
  - name: results
    description: What the Python steps write. See warehouse/migrations for the columns.
    tables:
      - {name: builds}
      - {name: runs}
      - {name: run_steps}
      - {name: run_configurations}
      - {name: texts}
      - {name: cases}
      - {name: reference_texts}
      - {name: labels}
      - {name: configurations}
      - {name: assignments}
      - {name: generations}
      - {name: retrievals}
      - {name: calls}
      - {name: failures}
      - {name: outputs}
      - {name: predictions}
      - {name: scores}
      - {name: groundings}
      - {name: review_pairs}
      - {name: ratings}
