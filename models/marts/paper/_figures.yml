models:
  - name: paper_figure_3
    description: Input lengths. One row per experiment, task, model, setting, window and hospital day.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: day_no, description: The hospital day. NULL for all days together.}
      - {name: n, description: Inputs.}
      - {name: mean_tokens, description: Their mean length.}
      - {name: sd_tokens, description: Its standard deviation.}
      - {name: median_tokens, description: Their median length.}
      - {name: published_mean_tokens, description: "{{ doc('published_mean_tokens') }}"}

  - name: paper_figure_4
    description: The average score of discharge summaries by setting. One row per configuration and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}

  - name: paper_figure_5
    description: The average score by input length. One row per experiment, task, model, approach, scorer and length.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: task, description: "{{ doc('task') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: up_to_tokens, description: The upper end of the group of input lengths.}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: n_patients, description: "{{ doc('n_patients') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: correlation, description: "Pearson's correlation of score and input length, over all lengths."}

  - name: paper_figure_7
    description: The size of diagnosis inputs. One row per experiment, model and case.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: case_id, description: "{{ doc('case_id') }}"}
      - {name: input_tokens, description: "{{ doc('input_tokens') }}"}
      - {name: distinct_measurements, description: Different measurements in the input.}
      - {name: published_mean_tokens, description: "{{ doc('published_mean_tokens') }}"}
      - {name: published_mean_measurements, description: The mean that the paper states.}

  - name: paper_figure_8
    description: Assessment and Plan scores by day. One row per configuration, hospital day, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: prior_notes, description: "{{ doc('prior_notes') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: day_no, description: "{{ doc('day_no') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: n_patients, description: "{{ doc('n_patients') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}

  - name: paper_figure_9
    description: Concepts in Assessment and Plan outputs. One row per configuration, hospital day and vocabulary.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: name, description: "{{ doc('name') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: approach, description: "{{ doc('approach') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: prior_notes, description: "{{ doc('prior_notes') }}"}
      - {name: day_no, description: "{{ doc('day_no') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: Outputs.}
      - {name: concepts_kept, description: The mean number of concepts in both output and reference.}
      - {name: concepts_missed, description: The mean number in the reference only.}
      - {name: concepts_invented, description: The mean number in the output only.}

  - name: paper_figure_10
    description: Each score of discharge summaries by setting. One row per configuration, metric and scorer.
    columns:
      - {name: experiment, description: "{{ doc('experiment') }}"}
      - {name: configuration_id, description: "{{ doc('configuration_id') }}"}
      - {name: model, description: "{{ doc('model') }}"}
      - {name: setting, description: "{{ doc('setting') }}"}
      - {name: window_hours, description: "{{ doc('window_hours') }}"}
      - {name: metric, description: "{{ doc('metric') }}"}
      - {name: scorer, description: "{{ doc('scorer') }}"}
      - {name: n, description: "{{ doc('n') }}"}
      - {name: mean, description: "{{ doc('mean') }}"}
      - {name: sd, description: "{{ doc('sd') }}"}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
