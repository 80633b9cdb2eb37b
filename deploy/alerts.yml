# Prometheus alert rules for a server scraped as the job "gemrace".
groups:
  - name: gemrace
    rules:
      - alert: GemraceDown
        expr: up{job="gemrace"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server does not answer.

      - alert: GemraceStorageFailing
        expr: gemrace_storage_ready == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The database cannot be written. The log says why; do not restart until it clears.

      - alert: GemraceResultsUnsaved
        expr: min_over_time(gemrace_unsaved_results[5m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Results have been waiting in memory for five minutes.

      - alert: GemraceLoopDelayed
        expr: histogram_quantile(0.99, rate(gemrace_loop_delay_seconds_bucket[5m])) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The server is short of CPU, and players feel it as lag.

      - alert: GemraceCommitsSlow
        expr: histogram_quantile(0.99, rate(gemrace_commit_seconds_bucket[5m])) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The disk is slow to store results.

      - alert: GemraceRefusingMany
        expr: rate(gemrace_refusals_total[5m]) > 10
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Over ten requests a second are refused with {{ $labels.code }}."
