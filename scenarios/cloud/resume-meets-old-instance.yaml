name: With too short a SuspendTimeout, a resume meets the old machine
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=60
    SuspendTimeout=30
    ResumeTimeout=600
    NodeName=node1 CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1: {shutdown: 3m}
cloud:
  old_machine: keep
steps:
  - run: sbatch --wrap 'sleep 10'
  - await: {machine: node1, state: stopping}
  - say: The shutdown takes three minutes, but Slurm offers the node again after half a minute.
  - await: {node: node1, state: IDLE+CLOUD+POWERED_DOWN}
  - run: sbatch --wrap 'sleep 10'
  - await: {program: ResumeProgram, calls: [node1, node1]}
  - say: The name is still taken, so nothing is launched. Then the old machine goes.
  - expect: {bill: {boots: 1, refused_launches: 1}}
  - await: {machine: node1, state: "off"}
  - expect: {job: 2, state: CONFIGURING}
  - say: The job waits out ResumeTimeout, and the node is lost. SuspendTimeout=180 would have saved both.
  - await: {node: node1, state: DOWN+CLOUD+POWERED_DOWN, reason: ResumeTimeout reached}
  - expect: {job: 2, state: PENDING, restarts: 1}
