models:
  - name: int_probed_windows
    description: One row per window that temporal probes ask about.
  - name: int_probe_event_pairs
    description: Pairs of events in a probed window whose order can be asked.
  - name: int_probe_series
    description: Repeated measurements in a probed window whose course can be asked.
  - name: int_probe_variants
    description: The candidate questions for each probed window and kind of probe.
  - name: int_probes
    description: One row per probed window and kind of probe, with the question and its answer.
