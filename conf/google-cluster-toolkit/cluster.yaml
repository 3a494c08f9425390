name: Google's Cluster Toolkit, in a zone that has fewer machines than the cluster has nodes
conf: .
# The times, chances, price and capacity are made up: put in your own.
nodes:
  hpc-compute-[0-15]:
    boot: {median: 90s, p95: 3m}
    boot_failure: 1%
    shutdown: {min: 30s, max: 90s}
    price: 0.80
cloud:
  preset: google-cluster-toolkit
  # An exclusive partition with placement groups gets all of a job's machines or
  # none. For such a cluster, add launch: all-or-nothing.
  pools:
    zone: {nodes: "hpc-compute-[0-15]", capacity: 12}
