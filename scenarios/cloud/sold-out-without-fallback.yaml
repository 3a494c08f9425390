name: With nowhere else to go, a job tries one sold-out node after another
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=node[1-2] CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
cloud:
  pools:
    zone: {nodes: "node[1-2]", capacity: {0s: 0, 20m: 2}}
steps:
  - say: For twenty minutes the zone has no machine, and ResumeProgram does not tell Slurm.
  - run: sbatch --wrap 'sleep 60'
  - await: {job: 1, state: CONFIGURING, nodes: node1}
  - say: Slurm waits out all of ResumeTimeout for a machine that was never launched.
  - await: {node: node1, state: DOWN+CLOUD+POWERED_DOWN, reason: ResumeTimeout reached}
    after: 5m
  - say: The job is requeued, and spends the other node in the same way.
  - await: {node: node2, state: DOWN+CLOUD+POWERED_DOWN}
    after: 7m
  - say: The machines come back, but nothing returns the nodes, so the job waits for ever.
  - advance: 1h
  - expect: {job: 1, state: PENDING, restarts: 2}
  - expect: {bill: {boots: 0, refused_launches: 2, machine_hours: 0}}
  - say: An administrator has to do it, or a watchdog.
  - run: scontrol update NodeName=node[1-2] State=RESUME
  - await: {job: 1, state: COMPLETED}
