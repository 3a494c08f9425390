name: A machine holds its place in the pool until it is gone
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n[1-3] State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  n1: {shutdown: 2m}
cloud:
  pools:
    zone: {nodes: "n[1-3]", capacity: 1}
steps:
  - run: scontrol power up n1
  - await: {machine: n1, state: up}
  - run: scontrol power down n1
  - await: {machine: n1, state: stopping}
  - run: scontrol power up n2
  - await: {bill: {refused_launches: 1}}
    within: 20s
  - await: {machine: n1, state: "off"}
  - run: scontrol power up n3
  - await: {machine: n3, state: up}
