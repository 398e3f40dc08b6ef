unit_tests:
  - name: plan_cases_start_on_the_second_note_day_and_end_at_its_last_note
    model: int_assessment_plan_cases
    overrides:
      vars:
        assessment_plan_every_day: false
    given:
      - input: ref('cohort')
        format: csv
        rows: |
          source,encounter_id,admitted_at,discharged_at
          mimic3,1,2150-01-01 03:00,2150-01-06 14:00
      - input: ref('int_target_notes')
        format: csv
        rows: |
          source,encounter_id,source_row_id,note_type,note_no,note_date,event_time
          mimic3,1,1,daily,1,2150-01-02,2150-01-02 23:59
          mimic3,1,3,daily,2,2150-01-03,2150-01-03 00:00
          mimic3,1,2,daily,3,2150-01-03,2150-01-03 09:00
          mimic3,1,4,discharge_report,1,2150-01-06,2150-01-06 14:00
    expect:
      format: csv
      rows: |
        case_id,cutoff_at,reference_row_id
        assessment_plan:mimic3:1:2150-01-03,2150-01-03 09:00,2

  - name: the_reference_is_the_last_full_report
    model: int_discharge_cases
    given:
      - input: ref('cohort')
        format: csv
        rows: |
          source,encounter_id
          mimic3,1
          mimic3,2
          ehrshot,
      - input: ref('int_target_notes')
        format: csv
        rows: |
          source,encounter_id,source_row_id,note_type,note_no
          mimic3,1,9,discharge_report,1
          mimic3,1,8,discharge_report,2
          mimic3,1,7,daily,3
    expect:
      format: csv
      rows: |
        case_id,reference_row_id
        discharge:mimic3:1,8
        discharge:mimic3:2,
