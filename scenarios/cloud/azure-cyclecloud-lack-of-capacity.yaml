name: Under CycleCloud a job waits out ResumeTimeout, and a cron job returns the node
tags: [cloud]
conf: ../../conf/azure-cyclecloud
cloud:
  preset: azure-cyclecloud
  pools:
    region: {nodes: "hpc-[1-16]", capacity: {0s: 0, 5m: 16}}
steps:
  - say: The region has no machine for five minutes, and nothing tells Slurm.
  - run: sbatch --wrap 'sleep 60'
  - await: {job: 1, state: CONFIGURING, nodes: hpc-1}
  - say: The job waits for half an hour, long after the shortage is over.
  - await: {node: hpc-1, state: DOWN+CLOUD+POWERED_DOWN, reason: ResumeTimeout reached}
    after: 30m
    within: 31m
  - await: {job: 1, state: RUNNING, nodes: hpc-2, restarts: 1}
  - say: return_to_idle runs every five minutes, and finds a DOWN node without a machine.
  - await: {node: hpc-1, state: IDLE+CLOUD+POWERED_DOWN}
    within: 5m
