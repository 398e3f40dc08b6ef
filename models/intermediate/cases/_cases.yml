models:
  - name: int_cases
    description: One row per discharge, Assessment and Plan or diagnosis case, with its reference note.
  - name: int_discharge_cases
    description: One row per admission of the cohort, with its last full discharge report.
  - name: int_assessment_plan_cases
    description: One row per admission and day whose Assessment and Plan is to be written.
