unit_tests:
  - name: the_first_failed_cohort_rule_is_named
    model: int_admissions
    overrides:
      vars:
        apply_cohort_rules: true
        min_age: 65
        min_stay_hours: 72
        min_icu_days: 3
        survivors_only: true
    given:
      - input: ref('stg_mimic3__admissions')
        format: csv
        rows: |
          encounter_id,age,icu_stays,longest_icu_days,admitted_at,discharged_at,died_in_hospital
          1,65,1,3.1,2150-01-01,2150-01-04 00:01,false
          2,64,0,,2150-01-01,2150-01-02 00:00,false
          3,65,0,,2150-01-01,2150-01-09 00:00,false
          4,65,1,3.1,2150-01-01,2150-01-04 00:00,false
          5,65,1,3.0,2150-01-01,2150-01-09 00:00,false
          6,65,1,3.1,2150-01-01,2150-01-09 00:00,true
          7,,1,3.1,2150-01-01,2150-01-09 00:00,false
      - input: ref('stg_mimic4__admissions')
        rows: []
    expect:
      format: csv
      rows: |
        encounter_id,drop_reason
        1,
        2,too_young
        3,no_icu_stay
        4,short_stay
        5,short_icu_stay
        6,died
        7,too_young

  - name: age_and_measurements_are_judged_at_the_prediction_time
    model: int_prediction_times
    overrides:
      vars:
        apply_cohort_rules: true
        min_age: 65
        min_measurements: 2
    given:
      - input: ref('stg_meds__labels')
        format: csv
        rows: |
          source,subject_id,prediction_time
          meds,1,2020-03-09 23:59
          meds,1,2020-03-10 00:00
          meds,1,2020-04-01 00:00
      - input: ref('stg_meds__patients')
        format: csv
        rows: |
          source,subject_id,born_at
          meds,1,1955-03-10
      - input: ref('events')
        format: csv
        rows: |
          source,subject_id,kind,event_time,drop_reason
          meds,1,measurement,2019-01-01,
          meds,1,measurement,2019-01-02,no_value
          meds,1,condition,2019-01-03,
          meds,1,measurement,2020-04-01,
    expect:
      format: csv
      rows: |
        prediction_time,age,drop_reason
        2020-03-09 23:59,64,too_young
        2020-03-10 00:00,65,few_measurements
        2020-04-01 00:00,65,
