seeds:
  - name: review_criteria
    description: >
      What raters are asked, after the six criteria of the paper's Table 15. Each is a statement to agree with,
      from 1 (strongly disagree) to 5 (strongly agree), so higher is always better.
    columns:
      - name: criterion
        description: The name under which ratings are stored. `comment` is reserved.
        data_tests: [unique, not_null]
      - {name: position, description: The order on the page.}
      - {name: title, description: The short label that raters see.}
      - {name: statement, description: The statement that raters agree or disagree with.}
