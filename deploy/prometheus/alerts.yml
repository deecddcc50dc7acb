# Every coordinator reports the same figures for a job, so the rules take their maximum.
groups:
  - name: convene
    rules:
      - alert: ConveneRunFailed
        expr: max by (job_name, cause) (convene_last_run_failed) == 1
        labels: { severity: warning }
        annotations:
          summary: "The last run of {{ $labels.job_name }} failed ({{ $labels.cause }}). See: convene runs show {{ $labels.job_name }}"

      # For nightly jobs. Raise the limit, or leave the job out, if it runs less often.
      - alert: ConveneResultStale
        expr: |
          time() - max by (job_name) (convene_last_success_timestamp_seconds) > 26 * 3600
          and on (job_name) convene_next_run_timestamp_seconds
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.job_name }} has published nothing for more than 26 hours."

      - alert: ConveneRunLate
        expr: time() - max by (job_name) (convene_next_run_timestamp_seconds) > 900
        labels: { severity: warning }
        annotations:
          summary: "A run of {{ $labels.job_name }} is more than 15 minutes late."

      - alert: ConveneCoordinatorMissing
        expr: absent(convene_run_in_progress)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No coordinator is being scraped.

      - alert: ConveneRedisUnreachable
        expr: convene_redis_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot reach Redis."

      - alert: ConveneNoWorker
        expr: max(convene_queue_parts{state="waiting"}) > 0 and max(convene_workers{payload="same"}) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Parts are waiting, and no worker can take them.

      - alert: ConveneWorkersUnsteady
        expr: sum(increase(convene_part_stalls_total[1h])) + sum(increase(convene_part_retries_total[1h])) > 20
        labels: { severity: warning }
        annotations:
          summary: More than 20 parts stalled or were retried within an hour.

      - alert: ConveneManyUnplaced
        expr: |
          max by (job_name) (convene_users{state="unplaced"})
          / sum by (job_name) (max by (job_name, state) (convene_users)) > 0.05
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.job_name }} left more than 5% of its users unplaced."
