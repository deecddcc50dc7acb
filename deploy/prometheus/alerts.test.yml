# promtool test rules alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a failure is named once by two coordinators, until a run succeeds
    interval: 1m
    input_series:
      - { series: 'convene_last_run_failed{job_name="nightly",cause="shrunk",instance="a"}', values: 0 1 0 }
      - { series: 'convene_last_run_failed{job_name="nightly",cause="shrunk",instance="b"}', values: 0 1 0 }
      - { series: 'convene_last_run_failed{job_name="nightly",cause="disk",instance="a"}', values: 0 0 0 }
    alert_rule_test:
      - eval_time: 1m
        alertname: ConveneRunFailed
        exp_alerts:
          - exp_labels: { severity: warning, job_name: nightly, cause: shrunk }
            exp_annotations: { summary: "The last run of nightly failed (shrunk). See: convene runs show nightly" }
      - { eval_time: 2m, alertname: ConveneRunFailed, exp_alerts: [] }

  - name: only a scheduled job goes stale, and a run is late after 15 minutes
    interval: 5m
    input_series:
      - { series: 'convene_last_success_timestamp_seconds{job_name="nightly"}', values: 0x330 }
      - { series: 'convene_last_success_timestamp_seconds{job_name="manual"}', values: 0x330 }
      - { series: 'convene_next_run_timestamp_seconds{job_name="nightly"}', values: 86400x330 }
    alert_rule_test:
      - { eval_time: 24h10m, alertname: ConveneRunLate, exp_alerts: [] }
      - eval_time: 24h20m
        alertname: ConveneRunLate
        exp_alerts:
          - exp_labels: { severity: warning, job_name: nightly }
            exp_annotations: { summary: A run of nightly is more than 15 minutes late. }
      - { eval_time: 25h, alertname: ConveneResultStale, exp_alerts: [] }
      - eval_time: 27h
        alertname: ConveneResultStale
        exp_alerts:
          - exp_labels: { severity: critical, job_name: nightly }
            exp_annotations: { summary: nightly has published nothing for more than 26 hours. }

  - name: a coordinator or Redis that stays away is reported, and a blip is not
    interval: 1m
    input_series:
      - { series: 'convene_run_in_progress{job_name="nightly"}', values: 0 0 stale }
      - { series: 'convene_redis_up{instance="a"}', values: 1 0 0 0 0 }
      - { series: 'convene_redis_up{instance="b"}', values: 1 1 1 0 1 }
    alert_rule_test:
      - eval_time: 3m
        alertname: ConveneRedisUnreachable
        exp_alerts:
          - exp_labels: { severity: critical, instance: a }
            exp_annotations: { summary: a cannot reach Redis. }
      - { eval_time: 4m, alertname: ConveneCoordinatorMissing, exp_alerts: [] }
      - eval_time: 8m
        alertname: ConveneCoordinatorMissing
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: No coordinator is being scraped. }

  - name: having no worker matters only while parts wait, and another version does not count
    interval: 1m
    input_series:
      - { series: 'convene_queue_parts{state="waiting"}', values: 0x9 40x10 }
      - { series: 'convene_workers{payload="same"}', values: 0x20 }
      - { series: 'convene_workers{payload="other"}', values: 2x20 }
    alert_rule_test:
      - { eval_time: 9m, alertname: ConveneNoWorker, exp_alerts: [] }
      - eval_time: 16m
        alertname: ConveneNoWorker
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "Parts are waiting, and no worker can take them." }

  - name: stalls and retries add up
    interval: 1m
    input_series:
      - { series: convene_part_stalls_total, values: 0x59 4x9 12x10 }
      - { series: convene_part_retries_total, values: 0x69 12x10 }
    alert_rule_test:
      - { eval_time: 65m, alertname: ConveneWorkersUnsteady, exp_alerts: [] }
      - eval_time: 75m
        alertname: ConveneWorkersUnsteady
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: More than 20 parts stalled or were retried within an hour. }

  - name: the unplaced are a share of all users
    interval: 1m
    input_series:
      - { series: 'convene_users{job_name="nightly",state="grouped"}', values: 96 94 }
      - { series: 'convene_users{job_name="nightly",state="unplaced"}', values: 4 6 }
    alert_rule_test:
      - { eval_time: 0m, alertname: ConveneManyUnplaced, exp_alerts: [] }
      - eval_time: 1m
        alertname: ConveneManyUnplaced
        exp_alerts:
          - exp_labels: { severity: warning, job_name: nightly }
            exp_annotations: { summary: nightly left more than 5% of its users unplaced. }
