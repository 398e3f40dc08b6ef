seeds:
  - name: code_roles
    description: MEDS and EHRSHOT codes that are not events. They give birth or sex, or say nothing.
  - name: conditions
    description: How a question names each condition. A task that is not listed is named after its folder.
  - name: headings
    description: >
      Note headings in lower case, with * for a placeholder. A section opens once, at the heading with the lowest
      priority number. Headings of the section `end` close a section wherever they stand.
  - name: lab_chart_pairs
    description: Chart items that copy a lab item. Written by scripts/build_crosswalk.py.
  - name: metrics
    description: Each metric, and whether more of it is better (1), worse (-1) or neither (0).
  - name: model_aliases
    description: Short names for models, with the context limits that the paper states.
  - name: prompts
    description: The instruction that follows the record, for each section and style.
  - name: published_lengths
    description: Mean input lengths in tokens, from the text of Kruse et al.
  - name: published_results
    description: The tables of Kruse et al. as printed, in percent.
    config:
      column_types: {mean: double, sd: double}
  - name: rag_grid
    description: The five retrieval configurations of the paper's Table 6.
  - name: retrieval_queries
    description: The query that retrieves passages for each section, in each style.
  - name: settings
    description: Which events and which prior notes each setting shows.
  - name: vital_ranges
    description: "Adult ranges, ends included, that `chart_filter: ranges` takes as normal."
    config:
      column_types: {low: double, high: double}
