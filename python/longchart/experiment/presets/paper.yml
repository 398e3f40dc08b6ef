# Every experiment of Kruse et al., on the patients that the retrieval search did not see.
name: paper
tasks:
  discharge:
    settings: [combined, notes_only, tabular_only, shuffled_tabular]
    window_hours: [24, 48]
  assessment_plan:
    settings: [no_prior, single_day, multi_day]
    prior_notes: [real, generated]
  diagnosis: {}
models: [mistral-7b, llama3-8b, qwen2.5-7b, deepseek-r1-32b, llama2-13b]
approaches: [direct, rag]
exclude:  # what the paper did not run
  - {model: deepseek-r1-32b, approach: rag}
  - {model: llama2-13b, task: assessment_plan}
  - {prior_notes: generated, approach: rag}
  - {task: diagnosis, model: llama3-8b}
  - {task: diagnosis, model: deepseek-r1-32b}
  - {task: diagnosis, model: llama2-13b}
rag: {order: relevance, winners_of: rag-search}
quantization: int8
max_new_tokens: 1000
sample: {patients: not_held_out}
