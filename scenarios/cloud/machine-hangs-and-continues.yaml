name: A short hang goes by, and a long one costs the job
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=3600
    SlurmdTimeout=300
    ReturnToService=1
    NodeName=node1 CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 3600'
  - await: {job: 1, state: RUNNING}
  - say: The machine stops answering, but continues before SlurmdTimeout.
  - hang: node1
  - await: {node: node1, has: [NOT_RESPONDING]}
  - continue: node1
  - expect: {node: node1, lacks: [NOT_RESPONDING]}
  - expect: {job: 1, state: RUNNING, restarts: 0}
  - say: The second hang is longer. Slurm requeues the job, and no longer pings the node.
  - hang: node1
  - await: {node: node1, has: [DOWN], reason: Not responding}
    after: 4m
  - advance: 10m
  - expect: {job: 1, state: PENDING, restarts: 1}
  - say: The machine continues and registers. It has not rebooted, so ReturnToService=1 takes it back.
  - continue: node1
  - expect: {node: node1, lacks: [DOWN]}
  - await: {job: 1, state: RUNNING, restarts: 1}
  - expect: {bill: {boots: 1}}
