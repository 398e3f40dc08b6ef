models:
  - name: paper_table_2
    description: Whole discharge summaries, beside Table 2. One row per experiment, model, approach, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: published_mean, description: "{{ doc('published_mean') }}"}
      - {name: published_sd, description: "{{ doc('published_sd') }}"}
      - {name: published_looks_swapped, description: "{{ doc('published_looks_swapped') }}"}
      - {name: caveat, description: "{{ doc('caveat') }}"}

  - name: paper_table_3
    description: Discharge sections, beside Table 3. One row per experiment, model, section, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: published_mean, description: "{{ doc('published_mean') }}"}
      - {name: published_sd, description: "{{ doc('published_sd') }}"}
      - {name: published_looks_swapped, description: "{{ doc('published_looks_swapped') }}"}
      - {name: caveat, description: "{{ doc('caveat') }}"}

  - name: paper_table_4
    description: Assessment and Plan, beside Table 4. One row per configuration, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: published_mean, description: "{{ doc('published_mean') }}"}
      - {name: published_sd, description: "{{ doc('published_sd') }}"}
      - {name: published_looks_swapped, description: "{{ doc('published_looks_swapped') }}"}
      - {name: caveat, description: "{{ doc('caveat') }}"}

  - name: paper_table_5
    description: Diagnosis prediction, beside Table 5. One row per configuration, condition and metric.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: condition, description: "{{ doc('condition') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: positives, description: "{{ doc('positives') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: published_mean, description: "{{ doc('published_mean') }}"}
      - {name: published_sd, description: "{{ doc('published_sd') }}"}
      - {name: published_looks_swapped, description: "{{ doc('published_looks_swapped') }}"}
      - {name: caveat, description: "{{ doc('caveat') }}"}

  - name: paper_table_7
    description: The retrieval grid for discharge, beside Table 7. One row per configuration, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: grid_no, description: "{{ doc('grid_no') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: top_k, description: "{{ doc('top_k') }}"}
      - {name: chunk_size, description: "{{ doc('chunk_size') }}"}
      - {name: chunk_overlap, description: "{{ doc('chunk_overlap') }}"}
      - {name: query, description: "{{ doc('query') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: published_mean, description: "{{ doc('published_mean') }}"}
      - {name: published_sd, description: "{{ doc('published_sd') }}"}
      - {name: published_looks_swapped, description: "{{ doc('published_looks_swapped') }}"}
      - {name: caveat, description: "{{ doc('caveat') }}"}

  - name: paper_table_8
    description: >
      The retrieval grid for Assessment and Plan, beside Table 8. One row per configuration, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: grid_no, description: "{{ doc('grid_no') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: top_k, description: "{{ doc('top_k') }}"}
      - {name: chunk_size, description: "{{ doc('chunk_size') }}"}
      - {name: chunk_overlap, description: "{{ doc('chunk_overlap') }}"}
      - {name: query, description: "{{ doc('query') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: published_mean, description: "{{ doc('published_mean') }}"}
      - {name: published_sd, description: "{{ doc('published_sd') }}"}
      - {name: published_looks_swapped, description: "{{ doc('published_looks_swapped') }}"}
      - {name: caveat, description: "{{ doc('caveat') }}"}

  - name: paper_table_14
    description: Real and generated prior notes, beside Table 14. One row per configuration, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: prior_notes, description: "{{ doc('prior_notes') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: published_mean, description: "{{ doc('published_mean') }}"}
      - {name: published_sd, description: "{{ doc('published_sd') }}"}
      - {name: published_looks_swapped, description: "{{ doc('published_looks_swapped') }}"}
      - {name: caveat, description: "{{ doc('caveat') }}"}
