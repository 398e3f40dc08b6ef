unit_tests:
  - name: age_is_in_completed_years_and_at_most_90
    model: stg_mimic3__admissions
    given:
      - input: source('mimic3', 'admissions')
        format: csv
        rows: |
          subject_id,hadm_id,admittime
          1,1,2150-03-09 23:59
          1,2,2150-03-10 00:00
          2,3,2150-03-10 00:00
          3,4,2150-03-10 00:00
      - input: source('mimic3', 'patients')
        format: csv
        rows: |
          subject_id,dob
          1,2085-03-10
          2,1850-03-10
      - input: source('mimic3', 'icustays')
        rows: []
    expect:
      format: csv
      rows: |
        encounter_id,age
        1,64
        2,65
        3,90
        4,
