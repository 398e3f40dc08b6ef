# Small models on a few cases. It shows the machinery; its scores say nothing about clinical quality.
name: demo
tasks:
  discharge: {settings: [combined], window_hours: [24]}
  assessment_plan: {settings: [single_day]}
  diagnosis: {}
models: [{name: smollm2-135m, context_tokens: 1536}]
approaches: [direct, rag]
rag: {top_k: 3, chunk_size: 300, chunk_overlap: 50}
quantization: int8
max_new_tokens: 48
sample: {cases: 4, seed: 0}
embedder: sentence-transformers/all-MiniLM-L6-v2
encoder: sentence-transformers/all-MiniLM-L6-v2
