models:
  - name: int_staged_events
    description: One row per raw event row, from every source's staging models.
  - name: int_happened
    description: One row per raw event row, marked if it did not happen.
  - name: int_in_window
    description: One row per window and event in it, marked if it was stored after the cutoff.
  - name: int_allowed_notes
    description: One row per window and event, marked if it is a note that the task may not see.
  - name: int_lab_copies
    description: One row per window and event, marked if it is a chart copy of a lab.
  - name: int_abnormal
    description: One row per window and event, marked if it is a normal result.
  - name: int_repeats
    description: One row per window and event that an identical one follows.
  - name: int_note_versions
    description: One row per window and note, marked if a later version was stored.
  - name: int_pasted_paragraphs
    description: One row per window and note, with its cleaned text less what later notes repeat.
  - name: int_window_fates
    description: One row per raw row in some window, task and window length, with its fate.
  - name: int_window_kinds
    description: One row per patient, task and window length.
