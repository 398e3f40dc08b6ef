unit_tests:
  - name: what_did_not_happen_is_dropped
    model: int_happened
    given:
      - input: ref('int_staged_events')
        format: csv
        rows: |
          source_row_id,kind,label,event_time,value,amount,rate,drop_reason
          1,input,Heparin,2150-01-01,,0,0,
          2,input,Heparin,2150-01-01,,,0.1,
          3,input,Heparin,2150-01-01,,-1,,rewritten
          4,input,Heparin,2150-01-01,,,,
          5,lab,Sodium,2150-01-01,,,,
          6,lab,Sodium,2150-01-01,0,,,
          7,prescription,Aspirin,,,,,
    expect:
      format: csv
      rows: |
        source_row_id,drop_reason
        1,nothing_given
        2,
        3,rewritten
        4,nothing_given
        5,no_value
        6,
        7,no_time

  - name: a_window_is_open_at_its_start_and_closed_at_its_cutoff
    model: int_in_window
    given:
      - input: ref('windows')
        format: csv
        rows: |
          source,subject_id,encounter_id,starts_at,cutoff_at
          mimic3,1,1,2150-01-01 12:00,2150-01-02 12:00
      - input: ref('events')
        format: csv
        rows: |
          source,subject_id,encounter_id,source_row_id,kind,event_time,ended_at,available_at,amount
          mimic3,1,1,1,lab,2150-01-01 12:00,,,
          mimic3,1,,2,lab,2150-01-02 12:00,,,
          mimic3,1,1,3,lab,2150-01-02 12:01,,,
          mimic3,1,2,4,lab,2150-01-02 11:00,,,
          mimic3,1,1,5,note,2150-01-02 11:00,,2150-01-02 12:00,
          mimic3,1,1,6,note,2150-01-02 11:00,,2150-01-02 12:01,
          mimic3,1,1,7,input,2150-01-01 11:00,2150-01-01 12:01,,5
          mimic3,1,1,8,input,2150-01-02 11:00,2150-01-02 12:00,,5
          mimic3,1,1,9,input,2150-01-02 11:00,2150-01-02 12:01,,5
    expect:
      format: csv
      rows: |
        source_row_id,event_time,amount,drop_reason
        2,2150-01-02 12:00,,
        5,2150-01-02 11:00,,
        6,2150-01-02 11:00,,not_yet_stored
        7,2150-01-01 12:00,,
        8,2150-01-02 11:00,5,
        9,2150-01-02 11:00,,

  - name: no_task_sees_what_it_is_to_write
    model: int_allowed_notes
    overrides:
      vars:
        assessment_plan_other_notes: true
    given:
      - input: ref('int_in_window')
        format: csv
        rows: |
          source_row_id,task,kind,note_type
          1,discharge,note,discharge_report
          2,discharge,note,discharge_addendum
          3,discharge,note,daily
          4,assessment_plan,note,daily
          5,assessment_plan,note,physician
          6,assessment_plan,note,nursing
          7,assessment_plan,lab,
    expect:
      format: csv
      rows: |
        source_row_id,drop_reason
        1,discharge_summary
        2,discharge_summary
        3,
        4,note_not_used
        5,note_not_used
        6,
        7,

  - name: a_lab_copy_has_the_same_time_and_value_and_a_paired_item
    model: int_lab_copies
    given:
      - input: ref('lab_chart_pairs')
        format: csv
        rows: |
          lab_item_id,chart_item_id
          50912,791
      - input: ref('int_allowed_notes')
        format: csv
        rows: |
          window_id,source_row_id,kind,item_id,event_time,value
          1,1,lab,50912,2150-01-01 06:00,1.3
          1,2,chart,791,2150-01-01 06:00,1.2999999523162842
          1,3,chart,791,2150-01-01 06:01,1.3
          1,4,chart,791,2150-01-01 06:00,1.4
          1,5,chart,211,2150-01-01 06:00,1.3
    expect:
      format: csv
      rows: |
        source_row_id,drop_reason
        1,
        2,lab_copy
        3,
        4,
        5,

  - name: flags_keep_the_abnormal_and_the_unknown
    model: int_abnormal
    overrides:
      vars:
        chart_filter: flags
    given:
      - input: ref('vital_ranges')
        rows: []
      - input: ref('int_lab_copies')
        format: csv
        rows: |
          source_row_id,kind,flag,drop_reason
          1,lab,abnormal,
          2,lab,normal,
          3,chart,unknown,
          4,chart,normal,
          5,chart,normal,lab_copy
          6,measurement,not_applicable,
    expect:
      format: csv
      rows: |
        source_row_id,drop_reason
        1,
        2,normal
        3,
        4,normal
        5,lab_copy
        6,

  - name: ranges_include_their_ends
    model: int_abnormal
    overrides:
      vars:
        chart_filter: ranges
    given:
      - input: ref('vital_ranges')
        format: csv
        rows: |
          item_id,low,high
          211,60,100
      - input: ref('int_lab_copies')
        format: csv
        rows: |
          source_row_id,kind,item_id,value,flag
          1,chart,211,59,normal
          2,chart,211,60,abnormal
          3,chart,211,100,unknown
          4,chart,211,101,normal
          5,chart,212,1,abnormal
          6,lab,50912,1,normal
    expect:
      format: csv
      rows: |
        source_row_id,drop_reason
        1,
        2,normal
        3,normal
        4,
        5,not_a_vital_sign
        6,normal

  - name: results_repeat_within_60_minutes_and_doses_at_one_instant
    model: int_repeats
    overrides:
      vars:
        repeat_window_minutes: 60
    given:
      - input: ref('int_abnormal')
        format: csv
        rows: |
          source_row_id,kind,label,value,amount,event_time,drop_reason
          1,chart,Pulse,80,,2150-01-01 06:00,
          2,chart,Pulse,80,,2150-01-01 07:00,
          3,chart,Pulse,80,,2150-01-01 08:01,
          4,chart,Pulse,81,,2150-01-01 08:02,
          5,chart,Pulse,81,,2150-01-01 08:03,normal
          6,input,Heparin,,5,2150-01-01 06:00,
          7,input,Heparin,,5,2150-01-01 06:00,
          8,input,Heparin,,5,2150-01-01 06:01,
    expect:
      format: csv
      rows: |
        source_row_id
        1
        6

  - name: the_last_version_stored_by_the_cutoff_is_kept
    model: int_note_versions
    given:
      - input: ref('int_abnormal')
        format: csv
        rows: |
          source_row_id,kind,note_series,value,available_at,drop_reason
          1,note,nurse,Second,2150-01-01 08:00,
          2,note,nurse,First,2150-01-01 07:00,
          3,note,nurse,Third,2150-01-02 07:00,not_yet_stored
          4,note,ECG,Sinus rhythm,,
          5,note,ECG,Sinus rhythm,,
          6,note,ECG,Flutter,,
    expect:
      format: csv
      rows: |
        source_row_id,drop_reason
        1,
        2,earlier_version
        4,earlier_version
        5,
        6,

  - name: a_long_paragraph_stays_in_its_latest_note
    model: int_pasted_paragraphs
    overrides:
      vars:
        pasted_paragraph_chars: 10
    given:
      - input: ref('int_note_versions')
        rows:
          - {source_row_id: 1, event_time: "2150-01-01 09:00", value: "Ten chars.\n\nNine now."}
          - {source_row_id: 2, event_time: "2150-01-01 08:00", value: "Nine now.\n \nTen\n  chars.\n\nOwn."}
          - {source_row_id: 3, event_time: "2150-01-01 07:00", value: "Ten [**Name**] chars."}
          - {source_row_id: 4, event_time: "2150-01-01 06:00", value: "[**Name**]"}
    expect:
      format: csv
      rows: |
        source_row_id,text,drop_reason
        1,Ten chars. Nine now.,
        2,Nine now. Own.,
        3,,pasted
        4,,no_value
