name: The Cluster Toolkit gives up one node at a time, and returns each after ResumeTimeout
tags: [cloud]
conf: ../../conf/google-cluster-toolkit
cloud:
  preset: google-cluster-toolkit
  pools:
    zone: {nodes: "hpc-compute-[0-15]", capacity: {0s: 1, 5m: 16}}
steps:
  - say: The job needs two machines, and the zone has one. The launch is best effort.
  - run: sbatch -N2 --wrap 'sleep 3600'
  - await: {job: 1, state: PENDING, restarts: 1}
  - expect: {node: hpc-compute-1, has: [DOWN, POWERING_UP], reason: ZONE_RESOURCE_POOL_EXHAUSTED}
  - say: The machine that it did get boots, and is paid for while it waits.
  - await: {node: hpc-compute-0, state: IDLE+CLOUD}
  - say: Nothing remembers the shortage, so after the requeue delay the job tries the next node.
  - await: {node: hpc-compute-2, has: [DOWN]}
  - say: Once ResumeTimeout has made a node POWERED_DOWN, slurmsync resumes it within half a minute.
  - await: {node: hpc-compute-1, has: [DOWN, POWERED_DOWN]}
  - await: {node: hpc-compute-1, lacks: [DOWN]}
    within: 30s
  - say: The job goes on trying until the zone has machines again.
  - await: {job: 1, state: RUNNING}
  - expect: {bill: {boots: 2, refused_launches: {min: 2}}}
