name: A job that is moved takes the default memory and MaxTime of its new partition, and may not fit there
description: Its ReqTRES stays. A job that the new partition can never hold is held as BadConstraints, until the next update.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    NodeName=n2 CPUs=4 RealMemory=2000
    PartitionName=main Nodes=n1 Default=YES MaxTime=300
    PartitionName=small Nodes=n2 MaxTime=30 DefMemPerCPU=500
steps:
  - run: sbatch -n4 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch --mem=4000 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - advance: 2s
  - run: scontrol update JobId=2 Partition=small
  - run: scontrol update JobId=3 Partition=small
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%T|%l|%m|%Q|%r'
    stdout: |
      1|main|RUNNING|5:00:00|100M|1|None
      2|small|RUNNING|30:00|500M|1|None
      3|small|PENDING|30:00|4000M|0|BadConstraints
  - run: scontrol update JobId=3 MinMemoryNode=1000
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      1|main|RUNNING|n1|None
      2|small|RUNNING|n2|None
      3|small|RUNNING|n2|None
