name: ParallelCluster fails over at once, and tries the pool again after ten minutes
tags: [cloud]
conf: ../../conf/aws-parallelcluster
cloud:
  preset: aws-parallelcluster
  pools:
    spot: {nodes: "batch-dy-spot-[1-8]", capacity: {0s: 1, 5m: 8}}
steps:
  - say: The job needs two spot machines, and there is one. The launch is all or nothing.
  - run: sbatch -N2 --exclusive --wrap 'sleep 3600'
  - await: {job: 1, state: PENDING, restarts: 1}
  - expect: {node: batch-dy-spot-1, has: [DOWN], reason: InsufficientInstanceCapacity}
  - expect: {bill: {boots: 0, refused_launches: 2}}
  - say: Within a minute clustermgtd takes out the rest of the compute resource.
  - await: {node: batch-dy-spot-8, state: DOWN+CLOUD+POWERED_DOWN}
    within: 1m
  - say: That is sooner than the requeue delay, so the job goes straight to the other one.
  - await: {job: 1, state: RUNNING, nodes: "batch-dy-ondemand-[1-2]", restarts: 1}
    within: 4m
  - say: Ten minutes after the refusal it powers the nodes down, which makes them idle again.
  - await: {node: batch-dy-spot-1, has: [POWERING_DOWN], lacks: [DOWN]}
    after: 6m
  - await: {node: batch-dy-spot-8, state: IDLE+CLOUD+POWERED_DOWN}
  - run: sbatch -N2 --exclusive --wrap 'sleep 60'
  - await: {job: 2, state: RUNNING, nodes: "batch-dy-spot-[1-2]", restarts: 0}
