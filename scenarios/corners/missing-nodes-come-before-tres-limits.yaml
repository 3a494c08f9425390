name: A job over a limit on TRES shows that its nodes are DOWN first, but the limit when they are only busy
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    DefMemPerCPU=100
    NodeName=n[1-2] CPUs=8 RealMemory=64000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab GrpTRES=cpu=3
    exit: 0
  - advance: 2s
  - run: sbatch -n8 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -N2 -c2 --wrap 'sleep 86400'
    user: user1
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%r'
    stdout: |
      1|RUNNING|None
      2|PENDING|AssocGrpCpuLimit
  - run: scontrol update NodeName=n2 State=DOWN Reason=repair
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%r'
    stdout: |
      1|RUNNING|None
      2|PENDING|Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
