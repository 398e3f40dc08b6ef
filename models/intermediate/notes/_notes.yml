models:
  - name: int_target_notes
    description: One row per discharge report or daily note of the cohort, in every saved version.
  - name: int_prior_notes
    description: One row per Assessment and Plan case and earlier day with a daily note.
  - name: int_note_texts
    description: One row per note that is a reference or a prior note.
  - name: int_note_headings
    description: One row per line of those notes that looks like a heading.
  - name: int_note_sections
    description: One row per note and reference section found in it.
