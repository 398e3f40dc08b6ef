models:
  - name: cohort
    description: One row per admission, or per EHRSHOT or MEDS patient, that passes the cohort rules.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: subject_id, description: "{{ doc('subject_id') }}"}
      - {name: encounter_id, description: "{{ doc('encounter_id') }}"}
      - name: age
        description: "Completed years at admission (at most 90 in MIMIC-III), or at the first eligible prediction time."
      - {name: sex, description: F or M.}
      - {name: admitted_at, description: "{{ doc('admitted_at') }}"}
      - {name: discharged_at, description: The time of hospital discharge.}
      - {name: died_in_hospital, description: Whether the patient died during this admission.}

  - name: events
    description: One row per raw event row of any source, in one shape, whether or not a case uses it.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: subject_id, description: "{{ doc('subject_id') }}"}
      - {name: encounter_id, description: "{{ doc('encounter_id') }}"}
      - {name: kind, description: "{{ doc('kind') }}"}
      - {name: event_time, description: "{{ doc('event_time') }}"}
      - name: is_date_only
        description: "Whether the source gives no time of day, so that the row stands at the end of its day."
      - {name: ended_at, description: When an infusion or other interval ended.}
      - {name: available_at, description: "When the row was stored, where the source says."}
      - {name: item_id, description: "{{ doc('item_id') }}"}
      - {name: label, description: "{{ doc('label') }}"}
      - {name: value, description: "The result as recorded, or a note's text."}
      - {name: amount, description: The total given.}
      - {name: rate, description: The rate of an infusion.}
      - {name: unit, description: "{{ doc('unit') }}"}
      - {name: flag, description: "{{ doc('flag') }}"}
      - name: note_type
        description: "discharge_report, discharge_addendum, daily, physician, nursing, radiology or other."
      - {name: note_series, description: What the saved versions of one note share besides time and label.}
      - {name: drop_reason, description: Why the row cannot be used in any window. NULL if it can.}

  - name: windows
    description: One row per case and window length.
    columns:
      - {name: window_id, description: "{{ doc('window_id') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: source, description: "{{ doc('source') }}"}
      - {name: subject_id, description: "{{ doc('subject_id') }}"}
      - {name: encounter_id, description: "{{ doc('encounter_id') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: starts_at, description: The window opens just after this instant.}
      - {name: cutoff_at, description: "{{ doc('cutoff_at') }}"}
      - {name: admitted_at, description: "{{ doc('admitted_at') }}"}
      - {name: line_minutes, description: The span of time that shares one line of the chronology.}
      - {name: cutoff_name, description: What time anchors call the cutoff.}

  - name: window_events
    description: One row per window and event that lies in it, kept or not.
    columns:
      - {name: window_id, description: "{{ doc('window_id') }}"}
      - {name: source, description: "{{ doc('source') }}"}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: kind, description: "{{ doc('kind') }}"}
      - {name: event_time, description: "{{ doc('event_time') }}"}
      - {name: item_id, description: "{{ doc('item_id') }}"}
      - {name: label, description: "{{ doc('label') }}"}
      - {name: value, description: "The result as recorded, or a note's cleaned text without pasted paragraphs."}
      - {name: amount, description: "The total given, if all of it was given inside the window."}
      - {name: unit, description: "{{ doc('unit') }}"}
      - {name: flag, description: "{{ doc('flag') }}"}
      - {name: drop_reason, description: The first rule that dropped the event. NULL if it is shown.}

  - name: hidden_results
    description: One row per window and test whose last shown result was followed by a normal one, which is hidden.
    columns:
      - {name: window_id, description: "{{ doc('window_id') }}"}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: label, description: "{{ doc('label') }}"}
      - {name: event_time, description: The time of the last normal result.}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: value, description: That result.}
