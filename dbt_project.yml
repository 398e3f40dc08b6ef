name: longchart
version: "0.1.0"
profile: longchart
require-dbt-version: ">=1.11.0"

test-paths: [tests/data_tests]

flags:
  send_anonymous_usage_stats: false

on-run-start: "{{ record_build_start() }}"
on-run-end: "{{ record_build_end(results) }}"

# docs/rules.md explains each variable. Override them with --vars.
vars:
  # Cohort
  apply_cohort_rules: true
  min_age: 65
  min_stay_hours: 72
  min_icu_days: 0
  survivors_only: false
  min_measurements: 30
  held_out_share: 0.1
  seed: 0
  # Windows
  discharge_window_hours: [24, 48]  # hours, or `stay`
  stay_lead_in_hours: 24
  assessment_plan_window_hours: 24
  assessment_plan_other_notes: false
  assessment_plan_every_day: false
  diagnosis_window_days: 365
  diagnosis_chunk_hours: 6
  # Events
  chart_filter: flags  # or `ranges`
  repeat_window_minutes: 60
  pasted_paragraph_chars: 100
  # Probes
  probe_tasks: [discharge]
  # Results
  extract_chars: 2000
  yes_threshold: 0.5

models:
  longchart:
    +materialized: view
    staging:
      +schema: staging
    intermediate:
      +schema: intermediate
    marts:
      +schema: marts

seeds:
  longchart:
    +schema: seeds
