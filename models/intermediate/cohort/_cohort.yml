models:
  - name: int_admissions
    description: One row per admission loaded, with the first cohort rule that it fails.
  - name: int_prediction_times
    description: One row per labelled patient and prediction time, with the first rule that it fails.
