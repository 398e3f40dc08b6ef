unit_tests:
  - name: results_keep_their_digits_and_doses_never_round_to_zero
    model: int_sentences
    given:
      - input: ref('windows')
        format: csv
        rows: |
          window_id,line_minutes
          1,1
      - input: ref('window_events')
        format: csv
        rows: |
          window_id,kind,label,value,amount,unit,drop_reason
          1,lab,Urea,26,,mg/dL,
          1,lab,Hematocrit,34.2,,%,
          1,lab,Gravity,1.037,,,
          1,lab,Troponin,.5,,,
          1,lab,Ketone,NEG.,,,
          1,lab,Sodium,140,,,normal
          1,chart,Temperature,98.599998474121094,,?F,
          1,input,Saline,,99.9999996,ml,
          1,input,Digoxin,,0.125,mg,
          1,input,Fentanyl,,0.0041666,mg,
          1,input,Heparin,,,units,
    expect:
      format: csv
      rows: |
        sentence
        Urea is 26 mg/dL.
        Hematocrit is 34.20%.
        Gravity is 1.037.
        Troponin is 0.50.
        Ketone is NEG.
        Temperature is 98.60 °F.
        100.00 ml of Saline is administered.
        0.125 mg of Digoxin is administered.
        0.0042 mg of Fentanyl is administered.
        Heparin is administered.

  - name: gaps_are_worded_in_minutes_and_hours_and_past_two_days_in_days
    model: int_lines
    given:
      - input: ref('int_window_settings')
        format: csv
        rows: |
          window_id,chronology
          1,tabular
      - input: ref('windows')
        format: csv
        rows: |
          window_id
          1
      - input: ref('int_line_contents')
        format: csv
        rows: |
          window_id,line_time,tabular,notes
          1,2150-01-01 00:00,a,
          1,2150-01-01 00:01,b,
          1,2150-01-01 00:30,,a note
          1,2150-01-01 01:01,c,
          1,2150-01-01 03:06,d,
          1,2150-01-03 03:06,e,
          1,2150-01-05 03:07,f,
    expect:
      format: csv
      rows: |
        content,label
        a,First entry:
        b,1 minute later:
        c,1 hour later:
        d,2 hours 5 minutes later:
        e,48 hours later:
        f,2 days 1 minute later:
