name: A new machine boots beside the old one, and both are billed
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
  n1: {boot: 1m, shutdown: 1h}
steps:
  - run: scontrol power up n1
  - await: {machine: n1, state: up}
  - run: scontrol power down n1
  - await: {node: n1, has: [POWERED_DOWN]}
  - run: scontrol power up n1
  - await: {program: ResumeProgram, calls: [n1, n1]}
  - expect: {machine: n1, state: booting}
  - advance: 30m
  - expect: {node: n1, state: IDLE+CLOUD}
  - expect: {bill: {boots: 2, machine_hours: 1.0}}
