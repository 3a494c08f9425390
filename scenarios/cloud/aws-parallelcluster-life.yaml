name: clustermgtd shuts machines down, and resets a node whose machine is lost
tags: [cloud]
conf: ../../conf/aws-parallelcluster
cloud: {preset: aws-parallelcluster}
steps:
  - run: sbatch --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING, nodes: batch-dy-spot-1}
  - advance: 1s
  - stop: batch-dy-spot-1
  - await: {job: 1, restarts: 1}
    within: 1m
  - await: {node: batch-dy-spot-1, has: [IDLE, POWERED_DOWN]}
  - await: {job: 1, state: COMPLETED, nodes: batch-dy-spot-2}
    within: 15m
  - await: {node: batch-dy-spot-2, has: [POWERING_DOWN]}
    within: 11m
  - expect: {machine: batch-dy-spot-2, state: up}
  - await: {machine: batch-dy-spot-2, state: "off"}
    within: 1m
  - run: scontrol power up batch-dy-spot-3
  - await: {machine: batch-dy-spot-3, state: up}
  - run: scontrol update NodeName=batch-dy-spot-3 State=DRAIN Reason=fan
  - await: {machine: batch-dy-spot-3, state: "off"}
    within: 1m
  - await: {node: batch-dy-spot-3, state: IDLE+CLOUD+POWERED_DOWN}
