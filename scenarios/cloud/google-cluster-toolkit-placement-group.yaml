name: With placement groups, the Cluster Toolkit gets all of a job's machines or none
tags: [cloud]
conf: ../../conf/google-cluster-toolkit
cloud:
  preset: google-cluster-toolkit
  launch: all-or-nothing
  pools:
    zone: {nodes: "hpc-compute-[0-15]", capacity: 1}
steps:
  - run: sbatch -N2 --exclusive --wrap 'sleep 3600'
  - await: {job: 1, state: PENDING, restarts: 1}
  - expect: {node: hpc-compute-0, has: [DOWN], reason: ZONE_RESOURCE_POOL_EXHAUSTED}
  - expect: {bill: {boots: 0, refused_launches: 2}}
