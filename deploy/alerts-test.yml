# For promtool test rules. Node a has each problem and node b comes close, with two samples a minute.
rule_files: [alerts.yml]
evaluation_interval: 30s
tests:
  - name: down, and not just restarted
    interval: 30s
    input_series:
      - series: up{job="noughts",instance="a"}
        values: 1 0x10
      - series: up{job="noughts",instance="b"}
        values: 1 1 1 1 1 0 0 1x4
    alert_rule_test:
      - { alertname: NoughtsDown, eval_time: 2m }
      - alertname: NoughtsDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, job: noughts, instance: a }
            exp_annotations:
              summary: a doesn't answer.

  - name: restarting, and not just upgraded
    interval: 30s
    input_series:
      - series: noughts_commit_seconds_count{instance="a"}
        values: 9 1 9 1 9 1 2
      - series: noughts_commit_seconds_count{instance="b"}
        values: 9 1 2 3 4 5 6
    alert_rule_test:
      - { alertname: NoughtsRestarting, eval_time: 2m }
      - alertname: NoughtsRestarting
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: a keeps restarting. Its log says why.

  - name: an outage, and not a hiccup
    interval: 30s
    input_series:
      - series: noughts_refusals_total{code="unavailable",instance="a"}
        values: 0+5x20
      - series: noughts_refusals_total{code="unavailable",instance="b"}
        values: 0 0 0 0 0 0 50x14
    alert_rule_test:
      - { alertname: NoughtsUnavailable, eval_time: 2m }
      - alertname: NoughtsUnavailable
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical, code: unavailable, instance: a }
            exp_annotations:
              summary: a can't store, or is swamped. Check the database and its disk.

  - name: full, and not once
    interval: 30s
    input_series:
      - series: noughts_refusals_total{code="full",instance="a"}
        values: 0+1x30
      - series: noughts_refusals_total{code="full",instance="b"}
        values: 0 1x29
    alert_rule_test:
      - { alertname: NoughtsFull, eval_time: 9m }
      - alertname: NoughtsFull
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning, code: full, instance: a }
            exp_annotations:
              summary: a turns people away. See --max-sockets and --max-lobbies.

  - name: a flood, and not one eager client
    interval: 30s
    input_series:
      - series: noughts_refusals_total{code="rate_limited",instance="a"}
        values: 0+300x50
      - series: noughts_refusals_total{code="rate_limited",instance="b"}
        values: 0+15x50
    alert_rule_test:
      - { alertname: NoughtsRateLimiting, eval_time: 14m }
      - alertname: NoughtsRateLimiting
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, code: rate_limited, instance: a }
            exp_annotations:
              summary: a is being flooded, or lacks --trusted-proxy.

  - name: slow commits
    interval: 30s
    input_series:
      - series: noughts_commit_seconds_sum{instance="a"}
        values: 0+20x30
      - series: noughts_commit_seconds_sum{instance="b"}
        values: 0+5x30
      - series: noughts_commit_seconds_count{instance="a"}
        values: 0+100x30
      - series: noughts_commit_seconds_count{instance="b"}
        values: 0+100x30
    alert_rule_test:
      - { alertname: NoughtsSlowCommits, eval_time: 9m }
      - alertname: NoughtsSlowCommits
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: Moves on a wait over 100 ms for the database.

  - name: slow bots
    interval: 30s
    input_series:
      - series: noughts_bot_queue_seconds_sum{instance="a"}
        values: 0+300x30
      - series: noughts_bot_queue_seconds_sum{instance="b"}
        values: 0+100x30
      - series: noughts_bot_queue_seconds_count{instance="a"}
        values: 0+100x30
      - series: noughts_bot_queue_seconds_count{instance="b"}
        values: 0+100x30
    alert_rule_test:
      - { alertname: NoughtsSlowBots, eval_time: 9m }
      - alertname: NoughtsSlowBots
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: Bots on a wait over 2 s for a core.

  - name: seekers who pile up across nodes
    interval: 30s
    input_series:
      - series: noughts_seekers{instance="a"}
        values: 1x12 6x20
      - series: noughts_seekers{instance="b"}
        values: 1x12 6x20
    alert_rule_test:
      - { alertname: NoughtsSeekersStuck, eval_time: 6m }
      - alertname: NoughtsSeekersStuck
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: People who seek a stranger aren't being paired.
