name: ResumeProgram can wait for the old machine to go
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=3600
    SuspendTimeout=10
    ResumeTimeout=900
    NodeName=n1 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  n1: {boot: 1m, shutdown: 5m}
cloud:
  old_machine: wait
steps:
  - run: scontrol power up n1
  - await: {machine: n1, state: up}
  - run: scontrol power down n1
  - await: {node: n1, has: [POWERED_DOWN]}
  - run: scontrol power up n1
  - await: {program: ResumeProgram, calls: [n1, n1]}
  - expect: {machine: n1, state: stopping}
  - await: {machine: n1, state: booting}
    after: 4m
  - await: {node: n1, state: IDLE+CLOUD}
    within: 1m
  - expect: {bill: {boots: 2, refused_launches: 0}}
