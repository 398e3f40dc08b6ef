models:
  - name: probe_results
    description: One row per temporal probe answered.
    columns:
      - {name: generation_id, description: "{{ doc('generation_id') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: kind, description: The kind of probe.}
      - {name: label, description: The true answer.}
      - {name: probability, description: "{{ doc('probability') }}"}
      - {name: is_correct, description: Whether the model gave it.}
      - {name: input_tokens, description: "{{ doc('input_tokens') }}"}
      - {name: evidence_survived, description: Whether both deciding sentences reached the prompt.}
      - {name: evidence_position, description: "Their mean place in the prompt's record, from 0 to 1."}

  - name: probe_accuracy
    description: One row per current configuration, breakdown and bucket of the temporal probes.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: passage_order, description: "{{ doc('passage_order') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: breakdown, description: "overall, kind, input_tokens, position or evidence."}
      - {name: bucket, description: The group within the breakdown.}
      - {name: n, description: Probes answered.}
      - {name: n_patients, description: "{{ doc('n_patients') }}"}
      - {name: mean, description: The share answered rightly.}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
