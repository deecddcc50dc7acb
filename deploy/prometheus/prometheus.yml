global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: convene-coordinator
    static_configs:
      - targets: [coordinator:9470]
  - job_name: convene-worker
    # Compose gives the name one address for each replica.
    dns_sd_configs:
      - { names: [worker], type: A, port: 9471 }
