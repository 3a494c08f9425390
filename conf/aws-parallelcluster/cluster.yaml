name: AWS ParallelCluster, with spot machines and a dearer fallback
conf: .
# The times, chances, prices and capacity are made up: put in your own.
nodes:
  batch-dy-spot-[1-8],batch-dy-ondemand-[1-8]:
    boot: {median: 3m, p95: 5m}
    boot_failure: 1%
    shutdown: 1m
    price: 0.80
  batch-dy-spot-[1-8]:
    price: 0.30
    reclaim_after: {mean: 1d}
cloud:
  preset: aws-parallelcluster
  pools:
    spot: {nodes: "batch-dy-spot-[1-8]", capacity: 6}
