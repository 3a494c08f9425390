name: The controller ignores the old machine while it waits for a new one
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
  n1: {shutdown_failure: 1, rejoin_after: 3m}
cloud:
  old_machine: wait
steps:
  - run: scontrol power up n1
  - await: {machine: n1, state: up}
  - run: scontrol power down n1
  - await: {node: n1, has: [POWERED_DOWN]}
  - run: scontrol power up n1
  - await: {program: ResumeProgram, calls: [n1, n1]}
  - expect: {bill: {boots: 1, refused_launches: 1}}
  - advance: 5m
  - expect: {node: n1, has: [POWERING_UP]}
  - await: {node: n1, reason: ResumeTimeout reached}
    within: 15m
  - expect: {machine: n1, state: "off"}
