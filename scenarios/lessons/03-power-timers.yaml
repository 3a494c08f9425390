name: "Lesson 3: ResumeTimeout, SuspendTime and SuspendTimeout"
tags: [lesson]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeTimeout=120
    SuspendTime=180
    SuspendTimeout=240
    NodeName=node1 CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1: {boot: 90s}
steps:
  - say: ResumeTimeout is how long the controller waits for a booting node before it gives up.
  - run: sbatch --wrap 'sleep 60'
  - await: {node: node1, has: [POWERING_UP]}
  - run: why node node1
    contains: ResumeTimeout=120 runs out
  - say: SuspendTime is how long an idle node is kept, and paid for, in the hope of another job.
  - await: {job: 1, state: COMPLETED}
  - run: why node node1
    contains: SuspendTime=180 runs out
  - say: |
      SuspendTimeout is how long the controller takes a shutdown to last. Nobody reports its end,
      so the node is unusable for all that time, even if the machine was gone at once.
  - await: {node: node1, has: [POWERING_DOWN]}
  - run: sbatch --wrap 'sleep 60'
  - advance: 1m
  - run: why node node1
    contains: [SuspendTimeout=240 runs out, has been off]
  - expect: {job: 2, state: PENDING}
  - await: {job: 2, state: RUNNING}
  - say: |
      Change and predict: with ResumeTimeout=60, what becomes of node1 and of job 1?
        ctldsim diff --set ResumeTimeout=60 scenarios/lessons/03-power-timers.yaml
