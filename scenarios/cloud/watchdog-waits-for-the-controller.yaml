name: A watchdog catches up when the controller returns
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=600
    SlurmdTimeout=3000
    NodeName=n1 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
cloud:
  watchdog:
    rules:
      - {lacks: [DOWN, POWERED_DOWN], machine: "off", run: scontrol update NodeName=$1 State=DOWN Reason=lost}
steps:
  - start: n1
  - stop: controller
  - stop: n1
  - advance: 5m
  - start: controller
  - await: {node: n1, has: [DOWN], reason: lost}
    within: 1m
