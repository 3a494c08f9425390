name: Where memory is not allocated, GrpTRES and MaxTRES of memory hold no job back
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=8 RealMemory=64000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab GrpTRES=mem=30000
    exit: 0
  - run: sacctmgr -i add user user2 Account=lab MaxTRES=mem=30000
    exit: 0
  - advance: 2s
  - run: sbatch --mem=32000 --wrap 'sleep 86400'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch --mem=32000 --wrap 'sleep 86400'
    user: user2
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%r'
    stdout: |
      1|RUNNING|None
      2|RUNNING|None
