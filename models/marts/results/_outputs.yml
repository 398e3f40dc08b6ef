models:
  - name: outputs
    description: One row per configuration, case and section.
    columns:
      - {name: output_id, description: "{{ doc('output_id') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: text, description: What is scored.}

  - name: output_references
    description: One row per output and kind of reference, as the reference was when the output was made.
    columns:
      - {name: output_id, description: "{{ doc('output_id') }}"}
      - {name: reference_kind, description: "{{ doc('reference_kind') }}"}
      - {name: text, description: The reference.}

  - name: predictions
    description: One row per configuration, case and condition.
    columns:
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: condition, description: "{{ doc('condition') }}"}
      - {name: probability, description: "{{ doc('probability') }}"}
      - {name: predicted, description: Whether the probability is above `yes_threshold`.}
      - {name: label, description: The true answer.}
      - {name: split, description: "{{ doc('split') }}"}

  - name: scores
    description: One row per output, kind of reference, metric and scorer.
    columns:
      - {name: output_id, description: "{{ doc('output_id') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: reference_kind, description: "{{ doc('reference_kind') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: value, description: "The score, from 0 to 1. NULL where the reference gives nothing to measure."}

  - name: grounding_marks
    description: One row per output, vocabulary and value, drug or problem that the output states.
    columns:
      - {name: output_id, description: "{{ doc('output_id') }}"}
      - {name: vocabulary, description: The vocabulary that found the problems.}
      - {name: start_char, description: "Where the mark starts in the output, from 0."}
      - {name: end_char, description: "Where it ends, exclusive."}
      - {name: text, description: The marked words.}
      - {name: kind, description: "value, drug or problem."}
      - {name: status, description: "What the input says of it, such as earlier, absent or ruled_out."}
      - {name: source_table, description: "{{ doc('source_table') }}"}
      - {name: source_row_id, description: "{{ doc('source_row_id') }}"}
      - {name: hidden_row_id, description: "{{ doc('hidden_row_id') }}"}
