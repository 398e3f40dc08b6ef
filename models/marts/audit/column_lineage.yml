models:
  - name: column_lineage
    description: One row per column and column that it is made from, through SQL models and Python steps alike.
    columns:
      - {name: relation, description: "The schema and name of a model or results table, such as marts.leaderboard."}
      - {name: column_name, description: A column of that relation.}
      - {name: from_relation, description: The relation that it reads. NULL for a constant or a setting.}
      - {name: from_column, description: The column that it reads.}
      - name: kind
        description: >
          copy (passed on unchanged), derived, constant (written in the SQL, or a dbt variable), step (computed in
          Python), setting (chosen or measured by a Python step), or unknown (SQL that could not be followed).
      - {name: step, description: The Python step that writes the column. Each is an exposure of the same name.}
