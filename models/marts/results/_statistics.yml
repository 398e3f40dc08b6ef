models:
  - name: leaderboard
    description: One row per current configuration, section, kind of reference, metric and scorer.
    columns:
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: quantization, description: "{{ doc('quantization') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: prior_notes, description: "{{ doc('prior_notes') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: reference_kind, description: "{{ doc('reference_kind') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: n_patients, description: "{{ doc('n_patients') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: n_cases, description: "{{ doc('n_cases') }}"}
      - {name: n_empty, description: "{{ doc('n_empty') }}"}
      - {name: n_failed, description: "{{ doc('n_failed') }}"}
      - {name: n_pending, description: "{{ doc('n_pending') }}"}
      - {name: n_truncated, description: "{{ doc('n_truncated') }}"}
      - {name: n_cut_off, description: "{{ doc('n_cut_off') }}"}
      - {name: is_synthetic, description: "{{ doc('is_synthetic') }}"}

  - name: leaderboard_history
    description: The leaderboard, with the configurations that are no longer current.
    columns:
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: quantization, description: "{{ doc('quantization') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: prior_notes, description: "{{ doc('prior_notes') }}"}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: reference_kind, description: "{{ doc('reference_kind') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: n_patients, description: "{{ doc('n_patients') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: n_cases, description: "{{ doc('n_cases') }}"}
      - {name: n_empty, description: "{{ doc('n_empty') }}"}
      - {name: n_failed, description: "{{ doc('n_failed') }}"}
      - {name: n_pending, description: "{{ doc('n_pending') }}"}
      - {name: n_truncated, description: "{{ doc('n_truncated') }}"}
      - {name: n_cut_off, description: "{{ doc('n_cut_off') }}"}
      - {name: is_synthetic, description: "{{ doc('is_synthetic') }}"}
      - {name: is_current, description: "{{ doc('is_current') }}"}

  - name: comparisons
    description: >
      One row per ordered pair of an experiment's configurations, section, reference kind, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: other_configuration_id, description: The configuration that is subtracted.}
      - {name: section, description: "{{ doc('section') }}"}
      - {name: reference_kind, description: "{{ doc('reference_kind') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: n_patients, description: "{{ doc('n_patients') }}"}
      - {name: sd, description: The standard deviation of the paired differences.}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: difference, description: "This configuration minus the other, averaged over the units that both have."}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: other_name, description: Its name.}
      - {name: other_is_baseline, description: Whether it is a baseline.}
      - name: verdict
        description: >
          better or worse if the interval excludes 0, else unclear; too_few with under 10 patients or under 5 cases of
          a class. NULL for a metric without a direction.

  - name: diagnosis_metrics
    description: One row per current configuration, condition and split, with the metrics as scikit-learn defines them.
    columns:
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: condition, description: "{{ doc('condition') }}"}
      - {name: split, description: "train, val, test, unassigned, or all."}
      - {name: n, description: Cases answered.}
      - {name: positives, description: "{{ doc('positives') }}"}
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: accuracy, description: The share answered rightly.}
      - {name: accuracy_low, description: "{{ doc('ci_low') }}"}
      - {name: accuracy_high, description: "{{ doc('ci_high') }}"}
      - {name: f1, description: F1 of the positive class; 0 without a true positive.}
      - {name: f1_low, description: "{{ doc('ci_low') }}"}
      - {name: f1_high, description: "{{ doc('ci_high') }}"}
      - {name: macro_f1, description: The mean F1 of the classes that are present or predicted.}
      - {name: macro_f1_low, description: "{{ doc('ci_low') }}"}
      - {name: macro_f1_high, description: "{{ doc('ci_high') }}"}
      - {name: auroc, description: The area under the ROC curve. NULL with one class.}
      - {name: auroc_low, description: "{{ doc('ci_low') }}"}
      - {name: auroc_high, description: "{{ doc('ci_high') }}"}
      - {name: auprc, description: Average precision. NULL without positives.}
      - {name: auprc_low, description: "{{ doc('ci_low') }}"}
      - {name: auprc_high, description: "{{ doc('ci_high') }}"}

  - name: rag_winners
    description: One row per experiment, task and model, with the retrieval settings that scored best.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: top_k, description: "{{ doc('top_k') }}"}
      - {name: chunk_size, description: "{{ doc('chunk_size') }}"}
      - {name: chunk_overlap, description: "{{ doc('chunk_overlap') }}"}
      - {name: query, description: "{{ doc('query') }}"}
      - {name: mean, description: "The mean score over sections, metrics and settings."}
