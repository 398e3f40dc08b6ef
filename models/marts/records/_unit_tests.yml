unit_tests:
  - name: date_only_rows_stand_at_the_end_of_the_day_or_at_discharge
    model: events
    given:
      - input: ref('int_happened')
        format: csv
        rows: |
          source,source_row_id,encounter_id,is_date_only,event_time
          mimic3,1,1,true,2150-01-04
          mimic3,2,1,true,2150-01-05
          mimic3,3,1,true,2150-01-06
          mimic3,4,1,false,2150-01-05
          mimic3,5,,true,2150-01-05
      - input: ref('int_admissions')
        format: csv
        rows: |
          source,encounter_id,discharged_at
          mimic3,1,2150-01-05 14:00
    expect:
      format: csv
      rows: |
        source_row_id,event_time
        1,2150-01-04 23:59
        2,2150-01-05 14:00
        3,2150-01-06 23:59
        4,2150-01-05 00:00
        5,2150-01-05 23:59
