name: Waiting tasks of an array that have records of their own show the reason of the first
description: They are not tried, and so do not become Priority.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1,requeue_delay=1
    DefMemPerCPU=100
    NodeName=n1 CPUs=1 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch --array=1-3 --hold --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: scontrol release 2_1
  - run: scontrol release 2_2
  - run: scontrol release 2
  - run: sbatch --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - advance: 4s
  - run: squeue -h -r -S i -o '%i|%T|%r'
    stdout: |
      1|RUNNING|None
      2_1|PENDING|Resources
      2_2|PENDING|Resources
      2_3|PENDING|Resources
      5|PENDING|Priority
