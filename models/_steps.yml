# The Python steps, and what each reads. What they write is in staging/_warehouse.yml, column by column.
exposures:
  - name: plan
    type: application
    description: >
      Samples an experiment's cases, and stores them with their references, labels and configurations.
    owner: {name: Longchart}
    depends_on:
      - ref('cases')
      - ref('int_inputs')
      - ref('labels')
      - ref('loaded_files')
      - ref('reference_texts')
      - source('results', 'builds')
  - name: index
    type: ml
    description: >
      Embeds each input's passages into LanceDB, and retrieves the nearest for each query. `longchart index`.
    owner: {name: Longchart}
    depends_on:
      - ref('blocks')
      - ref('input_blocks')
      - ref('retrieval_queries')
      - source('results', 'configurations')
      - source('results', 'generations')
  - name: generate
    type: ml
    description: >
      Fits each input to a prompt, and has a model answer it. `longchart generate`.
    owner: {name: Longchart}
    depends_on:
      - ref('baselines')
      - ref('blocks')
      - ref('input_blocks')
      - ref('input_lines')
      - ref('labels')
      - ref('prompts')
      - ref('reference_texts')
      - source('results', 'assignments')
      - source('results', 'configurations')
      - source('results', 'retrievals')
  - name: score
    type: ml
    description: >
      Scores each output against its references, and checks it against its own input. `longchart score`.
    owner: {name: Longchart}
    depends_on:
      - ref('input_facts')
      - ref('prior_plans')
      - ref('reference_texts')
      - source('results', 'outputs')
  - name: review
    type: application
    description: >
      Shows pairs of outputs to clinicians, blinded, and stores their ratings. `longchart review`.
    owner: {name: Longchart}
    depends_on:
      - ref('inputs')
      - source('results', 'outputs')
