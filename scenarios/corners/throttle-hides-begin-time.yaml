name: A requeued task of an array that is at its throttle shows JobArrayTaskLimit
description: The throttle is tested before the begin time.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --array=1-4%2 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: scontrol requeue 1_1
  - advance: 4s
  - run: squeue -h -r -S i -o '%i|%T|%r'
    stdout: |
      1_1|PENDING|JobArrayTaskLimit
      1_2|RUNNING|None
      1_3|RUNNING|None
      1_4|PENDING|JobArrayTaskLimit
