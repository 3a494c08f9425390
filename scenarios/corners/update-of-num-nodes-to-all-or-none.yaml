name: NumNodes=ALL changes nothing, and a running job can neither grow nor give up all its nodes
description: Its present number of nodes is accepted.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-4] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch --hold -N2 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: scontrol update JobId=1 NumNodes=0
    stderr: Node count specification invalid for job 1
    exit: 1
  - run: scontrol update JobId=1 NumNodes=3
    stderr: Requested operation not supported on this system for job 1
    exit: 1
  - run: scontrol update JobId=1 NumNodes=2
  - run: scontrol update JobId=1 NumNodes=ALL
  - run: scontrol update JobId=2 NumNodes=0
    stderr: Node count specification invalid for job 2
    exit: 1
  - run: scontrol update JobId=2 NumNodes=ALL
  - run: squeue -h -S i -O 'JobID:|,State:|,NumNodes:|,MaxNodes:|,NumCPUs:|,MaxCPUs:|,NumTasks:|,cpus-per-task:|,MinCPUs:|,tres-alloc:'
    stdout: |
      1|RUNNING|2|2|2|2|2|1|1|cpu=2,mem=200M,node=2,billing=2
      2|PENDING|2|2|2|2|2|1|1|cpu=2,mem=200M,node=2,billing=2
  - run: scontrol update JobId=2 NumTasks=1
    stderr: Task count specification invalid for job 2
    exit: 1
  - run: squeue -h -S i -O 'JobID:|,State:|,NumNodes:|,MaxNodes:|,NumCPUs:|,MaxCPUs:|,NumTasks:|,cpus-per-task:|,MinCPUs:|,tres-alloc:'
    stdout: |
      1|RUNNING|2|2|2|2|2|1|1|cpu=2,mem=200M,node=2,billing=2
      2|PENDING|2|2|1|1|2|1|1|cpu=2,mem=200M,node=2,billing=2
