name: A count of GPUs becomes devices
description: |
  The controller knows that the powered-down node has four GPUs, but not which: the node finds
  them by AutoDetect. Slurm 26.11 binds the job's count to devices when the node registers.
  With --slurm 26.05 the same story fails: the node drains and the job is requeued.
tags: [example]
files:
  slurm.conf: |
    SelectType=select/cons_tres
    GresTypes=gpu
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=node1 CPUs=8 State=CLOUD Gres=gpu:a100:4
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1:
    boot: 90s
    gres.conf: AutoDetect=nvidia
steps:
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100(CNT:2)"}
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)"}
    within: 3m
