name: Azure CycleCloud, in a region that has fewer machines than the cluster has nodes
conf: .
# The times, chances, price and capacity are made up: put in your own.
nodes:
  hpc-[1-16]:
    boot: {median: 4m, p95: 8m}
    boot_failure: 1%
    shutdown: {min: 1m, max: 5m}
    price: 0.80
cloud:
  preset: azure-cyclecloud
  pools:
    region: {nodes: "hpc-[1-16]", capacity: 12}
