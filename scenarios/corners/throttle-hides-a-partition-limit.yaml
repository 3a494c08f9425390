name: An array that is at its throttle shows JobArrayTaskLimit, also if it breaks a limit of its partition
description: The throttle is tested first.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --array=1-3%1 --time=60 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: scontrol update PartitionName=main MaxTime=30
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      1_1|main|RUNNING|n1|None
      1_[2-3%1]|main|PENDING||JobArrayTaskLimit
  - run: scancel 1_1
  - advance: 4s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: 1_[2-3%1]|main|PENDING||PartitionTimeLimit
