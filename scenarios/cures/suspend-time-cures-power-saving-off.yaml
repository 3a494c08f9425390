name: With the SuspendTime and ResumeTimeout that check offers, a job boots a slow cloud node
description: The boot takes longer than the default ResumeTimeout of 60 seconds.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ResumeProgram=/opt/resume
    SuspendProgram=/opt/suspend
    SuspendTime=600
    SuspendExcNodes=s1
    ResumeTimeout=600
    NodeName=s1
    NodeName=c1 State=CLOUD
    PartitionName=main Nodes=ALL Default=YES
nodes:
  c1: {boot: 75s}
steps:
  - run: sbatch -w c1 --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING, restarts: 0}
    after: 70s
    within: 150s
  - expect: {program: ResumeProgram, calls: [c1]}
