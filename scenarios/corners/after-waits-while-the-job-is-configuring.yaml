name: A job that is CONFIGURING has not started, as --dependency=after counts
description: Its dependents wait until its nodes are up.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=3000
    ResumeTimeout=900
    SlurmctldParameters=power_save_interval=1
    DefMemPerCPU=100
    NodeName=n1 CPUs=4 RealMemory=8000
    NodeName=vm1 CPUs=4 RealMemory=8000 State=CLOUD
    PartitionName=main Nodes=ALL Default=YES
nodes:
  vm1:
    boot: 10m
steps:
  - run: sbatch -w vm1 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -w n1 --dependency=after:1 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      1|main|CONFIGURING|vm1|None
      2|main|PENDING||Dependency
