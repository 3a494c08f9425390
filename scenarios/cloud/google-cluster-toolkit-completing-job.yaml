name: slurmsync frees a job that is COMPLETING on a lost machine, whatever the node's power flags
tags: [cloud]
conf: ../../conf/google-cluster-toolkit
cloud: {preset: google-cluster-toolkit}
steps:
  - run: sbatch --wrap 'sleep 3600'
  - await: {job: 1, state: RUNNING, nodes: hpc-compute-0}
  - say: The node is to power down, as under PowerDownOnIdle. That hides its loss from slurmsync.
  - run: scontrol power down hpc-compute-0
  - advance: 1s
  - stop: hpc-compute-0
  - advance: 40s
  - expect: {node: hpc-compute-0, lacks: [DOWN]}
  - run: scancel 1
  - expect: {job: 1, state: COMPLETING}
  - await: {job: 1, state: CANCELLED}
    within: 30s
  - expect: {node: hpc-compute-0, reason: slurmsync}
