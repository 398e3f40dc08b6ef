models:
  - name: inputs
    description: One row per case, setting and window, with the text that a model is given.
    columns:
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: window_id, description: "{{ doc('window_id') }}"}
      - {name: is_empty, description: Whether there is nothing to show. Such an input is counted and never sent.}
      - {name: text, description: "The input's blocks in order, a blank line between them."}

  - name: blocks
    description: One row per distinct block of text, be it a chronology, a prior note or a patient's age and sex.
    columns:
      - {name: block_hash, description: "{{ doc('block_hash') }}"}
      - {name: text, description: The block's text.}

  - name: input_blocks
    description: One row per input and block.
    columns:
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: position, description: "The block's place in the input, from 1."}
      - {name: kind, description: "patient, note or events."}
      - {name: heading, description: "The line that stands above the block, if any."}
      - {name: block_hash, description: "{{ doc('block_hash') }}"}
      - {name: first_line_no, description: The line of `inputs.text` on which the block's own text begins.}
      - {name: note_time, description: A prior note's chart time.}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: assessment_plan, description: The Assessment and Plan of the latest prior note. NULL for other blocks.}

  - name: input_lines
    description: One row per line of an input's chronology.
    columns:
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: line_no, description: "{{ doc('line_no') }}"}
      - {name: line_time, description: The time that the line's label stands for.}
      - name: content_time
        description: The time of the line's events. It differs from `line_time` only when shuffled.
      - {name: day_name, description: "The line's hospital day, or its day counted back from the prediction."}
      - {name: label, description: "The time since the line before, in words."}
      - {name: anchor, description: "The time before the cutoff, in words, for a passage shown without its neighbours."}
      - {name: content, description: The line's sentences.}

  - name: input_events
    description: One row per input and raw row that it shows.
    columns:
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: line_no, description: "{{ doc('line_no') }}"}
      - {name: event_time, description: "{{ doc('event_time') }}"}
      - {name: source, description: "{{ doc('source') }}"}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: kind, description: "As in `events`, or prior_note."}
      - {name: label, description: "{{ doc('label') }}"}
      - {name: value, description: The result or amount as worded. NULL for notes.}
      - {name: unit, description: "{{ doc('unit') }}"}
      - {name: sentence, description: "What the input says of the event. NULL for a prior note, which is shown whole."}

  - name: input_facts
    description: One row per input and statement in it, for checking outputs against.
    columns:
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: line_no, description: "{{ doc('line_no') }}"}
      - {name: event_time, description: "{{ doc('event_time') }}"}
      - {name: kind, description: "measurement, drug or note."}
      - {name: label, description: "{{ doc('label') }}"}
      - {name: value, description: "The result or amount as worded, or the note's text."}
      - {name: unit, description: "{{ doc('unit') }}"}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: hidden_row_id, description: "{{ doc('hidden_row_id') }}"}
