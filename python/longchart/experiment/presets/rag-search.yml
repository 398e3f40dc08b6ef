# The paper's Table 6, in every query style, on held-out patients. `paper` takes each model's winner.
name: rag-search
tasks:
  discharge: {settings: [combined], window_hours: [48]}
  assessment_plan: {settings: [multi_day]}
models: [mistral-7b, llama3-8b, qwen2.5-7b, llama2-13b]
approaches: [rag]
exclude:
  - {model: llama2-13b, task: assessment_plan}
rag:
  - &first
    top_k: 10
    chunk_size: 500
    chunk_overlap: 100
    query: [retrieve, question, completion, command, instruct]
    order: relevance
  - {<<: *first, top_k: 20, chunk_size: 750}
  - {<<: *first, top_k: 50, chunk_overlap: 50}
  - {<<: *first, top_k: 20, chunk_size: 250}
  - {<<: *first, top_k: 50, chunk_size: 750, chunk_overlap: 200}
quantization: int8
max_new_tokens: 1000
sample: {cases: 5, patients: held_out}
