# Questions about time with exact answers, asked with and without retrieval. Shuffled inputs are the control.
name: probes
tasks:
  temporal_probe: {settings: [tabular_only, shuffled_tabular], window_hours: [48]}
approaches: [direct, rag]
rag: {order: [time, relevance]}
sample: {cases: 200}
