# A day of a small machine-learning group.
jobs: 200
seed: 1
users: 8
arrivals: {per_hour: 8, daily_swing: 0.8}
mix:
  experiment:
    weight: 4
    nodes: 1
    cpus: 1
    gpus: 1
    memory: 1G
    run_time: {median: 5m, p95: 40m}
    time_limit_factor: 2
  training:
    nodes: [1, 2]
    cpus: 2
    gpus: 2
    memory: 2G
    run_time: {min: 10m, max: 1h}
    time_limit: 2h
