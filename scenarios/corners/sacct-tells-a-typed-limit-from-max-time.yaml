name: sacct prints a typed time limit that equals MaxTime as it is
description: Only a job that gave none shows Partition_Limit while it waits.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES MaxTime=30
steps:
  - run: sbatch --hold --time=30 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch --hold --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 8s
  - run: sacct -n -P -j 1,2 -o JobID,Timelimit
    stdout: |
      1|00:30:00
      2|Partition_Limit
