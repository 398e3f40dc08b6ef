# Each results table names the step that writes it (an exposure in models/_steps.yml). A column is either one of that
# step's own `settings` and readings, or comes `from` other columns. marts.column_lineage is built on this.
sources:
  - name: raw
    description: What the loader records about the files it read.
    tables:
      - {name: files}
  - name: lineage
    description: What each model records about its columns as it is built. Read it through marts.column_lineage.
    tables:
      - {name: edges}
  - name: results
    description: What the Python steps write. See warehouse/migrations for the columns.
    tables:
      - name: builds
        config:
          meta:
            step: build
            settings: [
              build_id, started_at, finished_at, succeeded, is_whole, variables, overrides
            ]
      - name: runs
        config: {meta: {step: plan, settings: [run_id, experiment, started_at, code_version, settings, models]}}
        columns:
          - {name: build_id, config: {meta: {from: [results.builds.build_id]}}}
      - name: run_steps
        config: {meta: {step: plan, settings: [run_id, step, model, items, seconds, peak_memory_bytes]}}
      - name: run_configurations
        config: {meta: {step: plan, settings: [run_id]}}
        columns:
          - {name: configuration_id, config: {meta: {from: [results.configurations.configuration_id]}}}
      - name: texts
        config: {meta: {step: generate}}
        columns:
          - {name: text_hash, config: {meta: {from: [results.texts.text]}}}
          - name: text
            config: {meta: {from: [
              marts.blocks.text, marts.input_blocks.heading, marts.input_lines.anchor, marts.reference_texts.text,
              marts.labels.question, seeds.prompts.instruction
            ]}}
      - name: cases
        config: {meta: {step: plan}}
        columns:
          - name: snapshot_id
            config: {meta: {from: [
              marts.cases.case_id, marts.cases.cutoff_at, marts.loaded_files.checksum, marts.reference_texts.text,
              marts.labels.value, results.builds.variables
            ]}}
          - {name: case_id, config: {meta: {from: [marts.cases.case_id]}}}
          - {name: source, config: {meta: {from: [marts.cases.source]}}}
          - {name: subject_id, config: {meta: {from: [marts.cases.subject_id]}}}
          - {name: encounter_id, config: {meta: {from: [marts.cases.encounter_id]}}}
          - {name: day_no, config: {meta: {from: [marts.cases.day_no]}}}
          - {name: is_synthetic, config: {meta: {from: [marts.loaded_files.is_synthetic]}}}
      - name: reference_texts
        config: {meta: {step: plan}}
        columns:
          - {name: snapshot_id, config: {meta: {from: [results.cases.snapshot_id]}}}
          - {name: case_id, config: {meta: {from: [marts.reference_texts.case_id]}}}
          - {name: section, config: {meta: {from: [marts.reference_texts.section]}}}
          - {name: kind, config: {meta: {from: [marts.reference_texts.kind]}}}
          - {name: text_hash, config: {meta: {from: [marts.reference_texts.text]}}}
      - name: labels
        config: {meta: {step: plan}}
        columns:
          - {name: snapshot_id, config: {meta: {from: [results.cases.snapshot_id]}}}
          - {name: case_id, config: {meta: {from: [marts.labels.case_id]}}}
          - {name: condition, config: {meta: {from: [marts.labels.condition]}}}
          - {name: value, config: {meta: {from: [marts.labels.value]}}}
          - {name: split, config: {meta: {from: [marts.labels.split]}}}
          - {name: question, config: {meta: {from: [marts.labels.question]}}}
          - {name: evidence, config: {meta: {from: [marts.labels.evidence]}}}
      - name: configurations
        config:
          meta:
            step: plan
            settings: [
              configuration_id, experiment, task, model, approach, setting, window_hours, prior_notes, quantization,
              backend, model_revision, context_tokens, max_new_tokens, prompt_style, embedder, top_k, chunk_size,
              chunk_overlap, query, passage_order
            ]
        columns:
          - {name: snapshot_id, config: {meta: {from: [results.cases.snapshot_id]}}}
      - name: assignments
        config: {meta: {step: plan, settings: [configuration_id]}}
        columns:
          - {name: case_id, config: {meta: {from: [intermediate.int_inputs.case_id]}}}
          - {name: input_id, config: {meta: {from: [intermediate.int_inputs.input_id]}}}
          - {name: is_empty, config: {meta: {from: [intermediate.int_inputs.is_empty]}}}
      - name: generations
        config: {meta: {step: generate, settings: [configuration_id]}}
        columns:
          - name: generation_id
            config: {meta: {from: [
              results.generations.configuration_id, results.generations.case_id, results.generations.section,
              results.generations.part
            ]}}
          - {name: case_id, config: {meta: {from: [results.assignments.case_id]}}}
          - {name: section, config: {meta: {from: [seeds.prompts.section]}}}
          - name: part
            config: {meta: {from: [
              seeds.prompts.part, marts.labels.condition, marts.input_lines.day_name
            ]}}
          - {name: call_id, config: {meta: {from: [results.generations.pieces, results.calls.model_key]}}}
          - name: pieces
            config: {meta: {from: [
              marts.blocks.text, marts.input_blocks.heading, marts.input_lines.anchor, marts.labels.question,
              seeds.prompts.instruction, results.generations.shown, results.outputs.text
            ]}}
          - name: shown
            config: {meta: {from: [
              marts.blocks.text, marts.input_blocks.position, marts.input_blocks.assessment_plan,
              results.retrievals.start_char, results.retrievals.end_char, results.configurations.context_tokens
            ]}}
          - {name: coverage, config: {meta: {from: [results.generations.shown]}}}
          - {name: input_tokens, config: {meta: {from: [marts.blocks.text, results.configurations.model]}}}
          - {name: prompt_tokens, config: {meta: {from: [results.generations.pieces, results.configurations.model]}}}
          - name: dropped_tokens
            config: {meta: {from: [
              results.generations.input_tokens, results.generations.shown
            ]}}
      - name: retrievals
        config: {meta: {step: index}}
        columns:
          - {name: generation_id, config: {meta: {from: [results.generations.generation_id]}}}
          - {name: rank, config: {meta: {from: [results.retrievals.similarity]}}}
          - name: similarity
            config: {meta: {from: [
              marts.blocks.text, seeds.retrieval_queries.query, results.configurations.embedder
            ]}}
          - {name: position, config: {meta: {from: [marts.input_blocks.position, results.retrievals.rank]}}}
          - name: start_char
            config: &like_start_char {meta: {from: [
              marts.blocks.text, results.retrievals.rank, results.configurations.top_k,
              results.configurations.chunk_size, results.configurations.chunk_overlap
            ]}}
          - {name: end_char, config: *like_start_char}
          - name: text_hash
            config: {meta: {from: [
              marts.blocks.text, results.retrievals.start_char, results.retrievals.end_char
            ]}}
      - name: calls
        config: {meta: {step: generate, settings: [model_key, run_id]}}
        columns:
          - {name: call_id, config: {meta: {from: [results.generations.call_id]}}}
          - name: output
            config: &like_output {meta: {from: [
              results.generations.pieces, results.calls.model_key, results.configurations.max_new_tokens
            ]}}
          - {name: thinking, config: *like_output}
          - {name: probability, config: *like_output}
          - {name: output_tokens, config: *like_output}
          - {name: finished, config: *like_output}
      - name: failures
        config: {meta: {step: generate, settings: [run_id, failed_at, error]}}
        columns:
          - {name: call_id, config: {meta: {from: [results.generations.call_id]}}}
      - name: outputs
        config: {meta: {step: generate, settings: [configuration_id]}}
        columns:
          - name: output_id
            config: {meta: {from: [
              results.outputs.configuration_id, results.outputs.case_id, results.outputs.section
            ]}}
          - {name: case_id, config: {meta: {from: [results.assignments.case_id]}}}
          - {name: section, config: {meta: {from: [seeds.prompts.section, marts.baselines.section]}}}
          - {name: text, config: {meta: {from: [results.calls.output, marts.baselines.text]}}}
      - name: predictions
        config: {meta: {step: generate, settings: [configuration_id]}}
        columns:
          - {name: case_id, config: {meta: {from: [results.assignments.case_id]}}}
          - {name: condition, config: {meta: {from: [marts.labels.condition]}}}
          - {name: probability, config: {meta: {from: [results.calls.probability, marts.baselines.probability]}}}
      - name: scores
        config: {meta: {step: score, settings: [encoder, vocabulary]}}
        columns:
          - {name: output_id, config: {meta: {from: [results.outputs.output_id]}}}
          - {name: reference_kind, config: {meta: {from: [marts.reference_texts.kind]}}}
          - {name: rouge_l, config: {meta: {from: [results.outputs.text, marts.reference_texts.text]}}}
          - name: bertscore
            config: {meta: {from: [
              results.outputs.text, marts.reference_texts.text, results.scores.encoder
            ]}}
          - name: cui_f1
            config: &like_cui_f1 {meta: {from: [
              results.outputs.text, marts.reference_texts.text, results.scores.vocabulary
            ]}}
          - {name: concepts_kept, config: *like_cui_f1}
          - {name: concepts_missed, config: *like_cui_f1}
          - {name: concepts_invented, config: *like_cui_f1}
          - name: change_f1
            config: {meta: {from: [
              results.outputs.text, marts.reference_texts.text, marts.prior_plans.text, results.scores.vocabulary
            ]}}
          - {name: copied_share, config: {meta: {from: [results.outputs.text, marts.prior_plans.text]}}}
      - name: groundings
        config: {meta: {step: score, settings: [vocabulary]}}
        columns:
          - {name: output_id, config: {meta: {from: [results.outputs.output_id]}}}
          - name: marks
            config: {meta: {from: [
              results.outputs.text, results.groundings.vocabulary, marts.input_facts.event_time, marts.input_facts.kind,
              marts.input_facts.label, marts.input_facts.value, marts.input_facts.unit, marts.input_facts.source_table,
              marts.input_facts.source_row_id, marts.input_facts.hidden_row_id
            ]}}
      - name: review_pairs
        config: {meta: {step: review, settings: [review, pair_no]}}
        columns:
          - {name: output_a, config: &like_output_a {meta: {from: [results.outputs.output_id]}}}
          - {name: output_b, config: *like_output_a}
      - name: ratings
        config: {meta: {step: review, settings: [rating_id, review, pair_no, rater, criterion, rated_at]}}
        columns:
          - {name: output_id, config: {meta: {from: [results.outputs.output_id]}}}
          - name: rating
            config: &like_rating {meta: {from: [
              results.outputs.text, marts.inputs.text, results.ratings.rater
            ]}}
          - {name: comment, config: *like_rating}
