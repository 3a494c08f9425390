# About a week of a group that runs whole-node jobs, mostly by day.
jobs: 1000
seed: 1
users: 12
arrivals: {per_hour: 6, daily_swing: 0.8}
mix:
  analysis:
    weight: 9
    nodes: 1
    cpus: 16
    run_time: {median: 8m, p95: 40m}
    time_limit_factor: 3
  simulation:
    nodes: [2, 4]
    cpus: 16
    run_time: {min: 20m, max: 1h}
    time_limit: 2h
