scrape_configs:
  - job_name: dowse
    # A token whose role has `operations: [metrics]`.
    authorization:
      credentials_file: dowse_token
    static_configs:
      - targets: ["127.0.0.1:8766"]
