# A day of a small machine-learning group, for conf/cloud-gpu.
jobs: 200
seed: 1
users: 8
arrivals: {per_hour: 8, daily_swing: 0.8}
mix:
  experiment:
    weight: 4
    nodes: 1
    cpus: 8
    gpus: 1
    memory: 32G
    run_time: {median: 5m, p95: 40m}
    time_limit_factor: 2
  training:
    nodes: [1, 1, 2, 4]
    cpus: 32
    gpus: 4
    memory: 200G
    run_time: {min: 10m, max: 3h}
    time_limit: 4h
