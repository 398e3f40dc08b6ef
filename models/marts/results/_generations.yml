models:
  - name: configurations
    description: One row per system under test in an experiment.
    columns:
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: snapshot_id, description: "The sampled cases, with their references and labels, as one build saw them."}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: prior_notes, description: "{{ doc('prior_notes') }}"}
      - {name: quantization, description: "{{ doc('quantization') }}"}
      - {name: backend, description: What served the model.}
      - {name: model_revision, description: The revision of the model's files.}
      - {name: context_tokens, description: The context limit that prompts were fitted to.}
      - {name: max_new_tokens, description: The limit on output tokens.}
      - {name: prompt_style, description: "The style of instruction, from the seed `prompts`."}
      - {name: embedder, description: The model that embedded the passages.}
      - {name: top_k, description: "{{ doc('top_k') }}"}
      - {name: chunk_size, description: "{{ doc('chunk_size') }}"}
      - {name: chunk_overlap, description: "{{ doc('chunk_overlap') }}"}
      - {name: query, description: "{{ doc('query') }}"}
      - {name: passage_order, description: "{{ doc('passage_order') }}"}
      - {name: last_run_at, description: "When the last run that included it began, in UTC."}
      - {name: is_synthetic, description: "{{ doc('is_synthetic') }}"}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: is_current, description: "{{ doc('is_current') }}"}

  - name: generations
    description: One row per model call in an experiment.
    columns:
      - {name: generation_id, description: "{{ doc('generation_id') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: quantization, description: "{{ doc('quantization') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: part, description: "Which of a section's several calls this is, or the condition asked."}
      - {name: status, description: "{{ doc('status') }}"}
      - {name: prompt, description: "The prompt, joined from its stored pieces."}
      - {name: output, description: "The model's answer, without its thinking."}
      - {name: thinking, description: "A reasoning model's thinking block, which is never scored."}
      - {name: probability, description: "{{ doc('probability') }}"}
      - {name: input_tokens, description: "{{ doc('input_tokens') }}"}
      - {name: prompt_tokens, description: "{{ doc('prompt_tokens') }}"}
      - {name: dropped_tokens, description: "{{ doc('dropped_tokens') }}"}
      - {name: output_tokens, description: Tokens generated.}
      - {name: is_cut_off, description: "{{ doc('is_cut_off') }}"}
      - {name: coverage, description: "{{ doc('coverage') }}"}
      - {name: shown, description: The spans of the input's blocks that reached the prompt.}
      - {name: error, description: The last error of a call that has no answer.}
      - {name: run_id, description: "{{ doc('run_id') }}"}
      - {name: is_current, description: "{{ doc('is_current') }}"}

  - name: retrievals
    description: One row per generation and passage retrieved for it.
    columns:
      - {name: generation_id, description: "{{ doc('generation_id') }}"}
      - {name: rank, description: The passage's rank by similarity.}
      - {name: similarity, description: Its similarity to the query.}
      - {name: position, description: The block that it comes from. See `input_blocks`.}
      - {name: start_char, description: "Where it starts in that block, from 0."}
      - {name: end_char, description: "Where it ends, exclusive."}
      - {name: text, description: The passage.}
      - {name: coverage, description: "{{ doc('coverage') }}"}

  - name: case_results
    description: One row per configuration and case, with what became of it. Token counts are of its longest call.
    columns:
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: input_id, description: "{{ doc('input_id') }}"}
      - {name: source, description: "{{ doc('source') }}"}
      - {name: subject_id, description: "{{ doc('subject_id') }}"}
      - {name: encounter_id, description: "{{ doc('encounter_id') }}"}
      - {name: day_no, description: "{{ doc('day_no') }}"}
      - {name: status, description: "{{ doc('status') }}"}
      - {name: input_tokens, description: "{{ doc('input_tokens') }}"}
      - {name: prompt_tokens, description: "{{ doc('prompt_tokens') }}"}
      - {name: dropped_tokens, description: "{{ doc('dropped_tokens') }}"}
      - {name: is_cut_off, description: "{{ doc('is_cut_off') }}"}
