name: Only backfill starts a job whose --time-min is within MaxTime and whose limit is not
description: The main scheduler judges the job by its full limit.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    PartitionName=main Nodes=ALL Default=YES MaxTime=30
    SchedulerType=sched/builtin
    DefMemPerCPU=100
    NodeName=n1 CPUs=4 RealMemory=8000
steps:
  - run: sbatch --time=60 --time-min=10 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch --time=20 --time-min=10 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      1|main|PENDING||PartitionTimeLimit
      2|main|RUNNING|n1|None
