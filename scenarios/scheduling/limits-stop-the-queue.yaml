name: With assoc_limit_stop a job that waits on a limit keeps its partition waiting
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    SchedulerType=sched/builtin
    SchedulerParameters=assoc_limit_stop
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab GrpTRES=cpu=2
    exit: 0
  - run: sacctmgr -i add user user2 Account=lab
    exit: 0
  - advance: 2s
  - run: sbatch -t 5 -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 4s
  - run: sbatch -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 5 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 3
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING AssocGrpCpuLimit
      3 PENDING Priority
