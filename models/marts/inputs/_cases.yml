models:
  - name: cases
    description: One row per thing to write or predict.
    columns:
      - name: case_id
        description: "The task, source and admission or patient, with the day or time where there are several."
        data_tests: [unique]
      - {name: task, description: "{{ doc('task') }}"}
      - {name: source, description: "{{ doc('source') }}"}
      - {name: subject_id, description: "{{ doc('subject_id') }}"}
      - {name: encounter_id, description: "{{ doc('encounter_id') }}"}
      - {name: age, description: "{{ doc('age') }}"}
      - {name: cutoff_at, description: "{{ doc('cutoff_at') }}"}
      - {name: day_no, description: "{{ doc('day_no') }}"}
      - {name: is_held_out, description: Whether a seeded draw reserves the patient for tuning retrieval.}

  - name: reference_texts
    description: One row per case, section and kind of reference.
    columns:
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: kind, description: note (cut from what the clinician wrote) or billed (titles of the billed ICD codes).}
      - {name: text, description: "The reference, without placeholders."}

  - name: labels
    description: One row per labelled case and condition.
    columns:
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: condition, description: "{{ doc('condition') }}"}
      - {name: value, description: The true answer.}
      - {name: split, description: "{{ doc('split') }}"}
      - {name: question, description: The question put to the model.}
      - {name: evidence, description: "For a temporal probe, the sentences that decide the answer."}

  - name: prior_plans
    description: One row per Assessment and Plan case that has a prior note.
    columns:
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: text, description: The Assessment and Plan of the latest prior note; empty if it has none.}

  - name: baselines
    description: One row per input, baseline and section or condition, with an answer that needs no model.
    columns:
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: model, description: "extract, copy_yesterday, always_yes or always_no."}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: text, description: The baseline's text. NULL for yes/no questions.}
      - {name: condition, description: "{{ doc('condition') }}"}
      - {name: probability, description: "{{ doc('probability') }}"}
