name: Under OverSubscribe=YES, a job that does not share may take idle CPUs beside one that does
description: Only the sharing jobs of other partitions keep it off a node. Once it is there, no further sharing job may join.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SchedulerType=sched/builtin
    DefMemPerCPU=100
    NodeName=n[1-3] CPUs=4 RealMemory=8000
    PartitionName=yes Nodes=n[1-3] Default=YES OverSubscribe=YES:2
    PartitionName=other Nodes=n[1-3]
steps:
  - advance: 2s
  - run: sbatch -N1 --oversubscribe --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -N1 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: sbatch -N1 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - advance: 3s
  - run: sbatch -N1 --oversubscribe --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - advance: 3s
  - run: sbatch -N1 -p other --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%N'
    stdout: |
      1|yes|n1
      2|yes|n1
      3|yes|n1
      4|yes|n2
      5|other|n3
