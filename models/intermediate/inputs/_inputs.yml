models:
  - name: int_sentences
    description: One row per window and event that is shown, with its sentence.
  - name: int_line_contents
    description: One row per window and line time, with its tabular sentences and its notes.
  - name: int_lines
    description: One row per window, chronology and line, with its time label.
  - name: int_chronologies
    description: One row per window and chronology that has lines, with its text.
  - name: int_note_blocks
    description: One row per daily note in use, with its cleaned text.
  - name: int_patient_blocks
    description: One row per diagnosis case, with the sentence that gives age and sex.
  - name: int_window_settings
    description: One row per window, task and setting.
  - name: int_input_layouts
    description: One row per window, setting and block, in reading order.
  - name: int_inputs
    description: One row per input, without its text.
    columns:
      - {name: input_id, data_tests: [unique]}
  - name: int_shown_rows
    description: One row per window and use of a raw row in its inputs.
