name: A SuspendTime on PartitionName=DEFAULT reaches no partition
description: On a partition's own line it would turn power saving on.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    NodeName=c1 State=CLOUD
    PartitionName=DEFAULT SuspendTime=60
    PartitionName=cloud Nodes=ALL Default=YES
steps:
  - expect: {log: "power: automatic power save mode disabled"}
