models:
  - name: ratings
    description: One row per review, rater, output and criterion, with that rater's latest answer.
    columns:
      - &review {name: review, description: The review's name.}
      - &pair_no {name: pair_no, description: "The pair's place in the review, from 1."}
      - &rater {name: rater, description: "The name that the rater gave, in lower case."}
      - {name: output_id, description: The output that was rated.}
      - &configuration_id {name: configuration_id, description: The system that wrote the output.}
      - &case_id {name: case_id, description: The case that both outputs of the pair are about.}
      - &criterion {name: criterion, description: A criterion of the seed review_criteria.}
      - name: rating
        description: From 1 (strongly disagree) to 5 (strongly agree). Higher is better.
        data_tests:
          - not_null
          - accepted_values: {arguments: {values: [1, 2, 3, 4, 5], quote: false}}
      - &rated_at {name: rated_at, description: "When it was saved, in UTC."}

  - name: review_comments
    description: One row per review, pair and rater with a comment. Comments may quote the record.
    columns:
      - *review
      - *pair_no
      - *rater
      - *case_id
      - {name: configuration_a, description: The system that the rater saw as A.}
      - {name: configuration_b, description: The system that the rater saw as B.}
      - {name: comment, description: The comment as last saved.}
      - *rated_at

  - name: review_means
    description: One row per review, configuration and criterion.
    columns:
      - *review
      - *configuration_id
      - {name: name, description: The configuration's name.}
      - *criterion
      - {name: n, description: "Cases rated; for Assessment and Plan, admissions."}
      - {name: mean, description: "The mean rating, after averaging the raters of each case."}
      - {name: ci_low, description: "Lower end of the 95% interval, clustered by patient. NULL with one patient."}
      - {name: ci_high, description: Upper end of that interval.}

  - name: review_agreement
    description: One row per review and criterion on which two or more raters rated the same output.
    columns:
      - *review
      - *criterion
      - {name: n, description: Outputs with two or more raters.}
      - name: weighted_kappa
        description: >
          Cohen's kappa with quadratic weights on the scale 1 to 5, pooled over every two raters. 1 is full agreement
          and 0 is chance. NULL if all ratings are the same.

  - name: review_correlations
    description: One row per review, criterion, reference kind, metric and scorer.
    columns:
      - *review
      - *criterion
      - {name: reference_kind, description: "What the metric compares the output with: note, billed or input."}
      - {name: metric, description: The automatic metric.}
      - {name: scorer, description: The encoder or vocabulary behind the metric.}
      - {name: n, description: Outputs with both a rating and a score.}
      - name: spearman
        description: Rank correlation of the score with the output's mean rating. NULL if either never varies.
