models:
  - name: int_case_units
    description: One row per configuration and case, with the unit and patient that statistics group it by.
  - name: int_generation_states
    description: One row per generation, with its call's answer or failure.
  - name: int_grounding_rates
    description: One row per output and vocabulary, with the shares of its marks.
  - name: int_prediction_values
    description: One row per prediction, split and metric, with a value that averages to the metric.
  - name: int_observations
    description: One row per configuration, case, section, kind of reference, metric and scorer that has a value.
  - name: int_paper_scores
    description: The leaderboard's rows for the paper's metrics against clinicians' notes.
  - name: int_rag_grid_scores
    description: One row per configuration of the paper's retrieval grid, metric and scorer.
