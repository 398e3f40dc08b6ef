unit_tests:
  - name: a_prior_note_is_an_earlier_days_last_version_stored_by_the_cutoff
    model: int_prior_notes
    given:
      - input: ref('int_cases')
        format: csv
        rows: |
          case_id,task,source,encounter_id,cutoff_at
          day 3,assessment_plan,mimic3,1,2150-01-03 09:00
      - input: ref('int_target_notes')
        format: csv
        rows: |
          source,encounter_id,note_type,source_row_id,note_no,note_date,event_time,available_at
          mimic3,1,daily,1,1,2150-01-01,2150-01-01 08:00,
          mimic3,1,daily,2,2,2150-01-02,2150-01-02 08:00,2150-01-02 08:30
          mimic3,1,daily,3,3,2150-01-02,2150-01-02 08:00,2150-01-03 09:00
          mimic3,1,daily,4,4,2150-01-02,2150-01-02 08:00,2150-01-03 09:01
          mimic3,1,daily,5,5,2150-01-03,2150-01-03 00:00,2150-01-03 00:00
    expect:
      format: csv
      rows: |
        source_row_id,is_latest
        1,false
        3,true

  - name: a_section_opens_once_at_its_best_heading
    model: int_note_sections
    given:
      - input: ref('int_note_texts')
        rows:
          - source: s
            source_table: t
            source_row_id: 1
            text: "COURSE: Stent.\nFINAL DIAGNOSIS: CAD\nDischarge Diagnosis:\n MI [**2150**]\nAddendum: late"
      - input: ref('int_note_headings')
        format: csv
        rows: |
          source,source_table,source_row_id,line_no,section,priority
          s,t,1,1,hospital_course,1
          s,t,1,2,diagnosis,3
          s,t,1,3,diagnosis,1
          s,t,1,5,end,1
    expect:
      rows:
        - {section: hospital_course, text: "Stent.\nFINAL DIAGNOSIS: CAD"}
        - {section: diagnosis, text: MI}
