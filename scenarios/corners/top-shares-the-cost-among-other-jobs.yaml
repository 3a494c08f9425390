name: What scontrol top gives to one job, the owner's other jobs pay for in turn
description: Each pays an equal part of what is left, and at least enough to fall behind.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    PriorityWeightPartition=1000
    NodeName=n1 CPUs=1 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=other Nodes=ALL
steps:
  - run: sbatch --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch --nice=10 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch --nice=20 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - run: sbatch --nice=101 --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - run: sbatch -p main,other --wrap 'sleep 86400'
    stdout: Submitted batch job 6
  - advance: 3s
  - run: scontrol top 5
  - run: scontrol top 6
    stderr: Requested partition configuration not available now for job 6
    exit: 1
  - run: squeue -h -t PD -S i -o '%i|%Q|%y'
    stdout: |
      2|967|33
      3|956|44
      4|946|54
      5|1000|0
      6|1000|0
