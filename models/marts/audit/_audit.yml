models:
  - name: attrition
    description: One row per source and cohort rule, with what is left after it.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: step, description: The rule's place in the order; 0 is everything loaded.}
      - {name: rule, description: The rule in words.}
      - {name: admissions, description: "Admissions left, or for EHRSHOT and MEDS prediction times."}
      - {name: patients, description: Patients left.}

  - name: empty_inputs
    description: One row per source, task, setting and window length.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: inputs, description: Inputs built.}
      - {name: empty_inputs, description: Those with nothing to show.}

  - name: event_fates
    description: One row per raw event row, task and window length. Filter it; `event_ledger` has the totals.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: fate, description: "{{ doc('fate') }}"}

  - name: event_ledger
    description: One row per raw table, task, window length and fate. A table's fates add up to its rows.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: fate, description: "{{ doc('fate') }}"}
      - {name: row_count, description: Raw rows that met this fate.}

  - name: loaded_files
    description: One row per file loaded, and per optional table that was absent.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: table_name, description: The raw table that the file filled.}
      - {name: path, description: Where the file was. NULL for an absent table.}
      - {name: bytes, description: The file's size.}
      - {name: checksum, description: The checksum of the file's bytes.}
      - {name: row_count, description: Rows read from the file.}
      - {name: loaded_at, description: "When it was loaded, in UTC."}
      - {name: is_synthetic, description: "{{ doc('is_synthetic') }}"}

  - name: runs
    description: One row per execution of an experiment.
    columns:
      - {name: run_id, description: "{{ doc('run_id') }}"}
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: started_at, description: "When the run began, in UTC."}
      - {name: code_version, description: The version of Longchart that ran.}
      - {name: variables, description: The dbt variables of the build that the run read.}
      - {name: settings, description: The experiment's settings.}
      - {name: models, description: The models that the run used.}

  - name: run_steps
    description: One row per run, step and model.
    columns:
      - {name: run_id, description: "{{ doc('run_id') }}"}
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: step, description: What was done.}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: items, description: How many items the step worked on.}
      - {name: seconds, description: Its wall-clock time.}
      - {name: peak_memory_bytes, description: Its peak memory.}

  - name: section_coverage
    description: One row per source, task and reference section, with how often the section was found.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: cases, description: Cases of the task.}
      - {name: notes, description: Cases with a reference note.}
      - {name: found, description: Notes in which the section was found.}
      - {name: found_share, description: Found over notes.}

  - name: unnamed_codes
    description: One row per EHRSHOT or MEDS source and vocabulary, with how much of it lacks a description.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: vocabulary, description: The part of the code before its first slash.}
      - {name: codes, description: Distinct codes in use.}
      - {name: unnamed_codes, description: Those without a description.}
      - {name: events, description: Events with these codes.}
      - {name: unnamed_events, description: Those whose code has no description.}
      - {name: unnamed_share, description: Unnamed events over events.}

  - name: unrecognised_headings
    description: One row per source, note type and heading that the seed `headings` does not list.
    columns:
      - {name: source, description: "{{ doc('source') }}"}
      - {name: note_type, description: discharge_report or daily.}
      - {name: heading, description: "The heading in lower case, with * for a placeholder."}
      - {name: notes, description: Notes that have it.}
      - {name: notes_missing_a_section, description: Those among them in which a reference section was not found.}
