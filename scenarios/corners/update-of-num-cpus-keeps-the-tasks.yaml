name: NumCPUs is a count of its own, and may be a range
description: The job gets that many CPUs, and keeps its number of tasks.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-4] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --hold --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch --hold -n2 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch --hold --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch --hold -N1 -c2 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - run: scontrol update JobId=1 NumCPUs=6
  - run: scontrol update JobId=2 NumCPUs=3
  - run: scontrol update JobId=3 NumCPUs=2-4
  - run: scontrol update JobId=4 NumCPUs=3
  - run: scontrol update JobId=4 NumCPUs=4-2
    stderr: 'scontrol: error: Invalid NumCPUs value: 4-2'
    exit: 1
  - run: scontrol update JobId=4 NumCPUs=0
    stderr: 'scontrol: error: Invalid NumCPUs value: 0'
    exit: 1
  - run: squeue -h -S i -O 'JobID:|,State:|,NumNodes:|,MaxNodes:|,NumCPUs:|,MaxCPUs:|,NumTasks:|,cpus-per-task:|,MinCPUs:|,tres-alloc:'
    stdout: |
      1|PENDING|1|1|6|6|1|1|1|cpu=6,mem=100M,node=1,billing=6
      2|PENDING|1|2|3|3|2|1|1|cpu=3,mem=200M,node=1,billing=3
      3|PENDING|1|1|2|4|1|1|1|cpu=2,mem=100M,node=1,billing=2
      4|PENDING|1|1|3|3|1|2|2|cpu=3,mem=200M,node=1,billing=3
  - run: scontrol release 1,2,3,4
  - advance: 4s
  - run: squeue -h -S i -O 'JobID:|,State:|,NumNodes:|,MaxNodes:|,NumCPUs:|,MaxCPUs:|,NumTasks:|,cpus-per-task:|,MinCPUs:|,tres-alloc:'
    stdout: |
      1|RUNNING|2|2|6|6|2|1|1|cpu=6,mem=600M,node=2,billing=6
      2|RUNNING|1|1|2|2|2|1|1|cpu=2,mem=200M,node=1,billing=2
      3|RUNNING|1|1|2|2|1|1|1|cpu=2,mem=200M,node=1,billing=2
      4|RUNNING|1|1|2|2|1|2|2|cpu=2,mem=200M,node=1,billing=2
