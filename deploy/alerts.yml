# Prometheus alert rules for nodes that are scraped under the job name "noughts". List this file in rule_files.
groups:
  - name: noughts
    rules:
      - alert: NoughtsDown
        expr: up{job="noughts"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} doesn't answer."

      - alert: NoughtsRestarting
        expr: resets(noughts_commit_seconds_count[30m]) >= 3
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps restarting. Its log says why."

      - alert: NoughtsUnavailable
        expr: rate(noughts_refusals_total{code="unavailable"}[1m]) > 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} can't store, or is swamped. Check the database and its disk."

      - alert: NoughtsFull
        expr: rate(noughts_refusals_total{code="full"}[5m]) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} turns people away. See --max-sockets and --max-lobbies."

      - alert: NoughtsRateLimiting
        expr: rate(noughts_refusals_total{code="rate_limited"}[5m]) > 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is being flooded, or lacks --trusted-proxy."

      - alert: NoughtsSlowCommits
        expr: rate(noughts_commit_seconds_sum[5m]) / rate(noughts_commit_seconds_count[5m]) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Moves on {{ $labels.instance }} wait over 100 ms for the database."

      - alert: NoughtsSlowBots
        expr: rate(noughts_bot_queue_seconds_sum[5m]) / rate(noughts_bot_queue_seconds_count[5m]) > 2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Bots on {{ $labels.instance }} wait over 2 s for a core."

      - alert: NoughtsSeekersStuck
        # Within each of the three variants, all but one should be paired at once.
        expr: sum(noughts_seekers) > 10
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: People who seek a stranger aren't being paired.
