longchart:
  target: warehouse
  outputs:
    warehouse:
      type: duckdb
      path: "{{ env_var('LONGCHART_WAREHOUSE', 'longchart.duckdb') }}"
      threads: 2
      config_options:
        autoinstall_known_extensions: false
      settings:
        enable_progress_bar: false
      plugins:
        - module: longchart.dbt_plugin
