name: Limits on jobs and on time are tested at submission, so their reason shows even behind a blocked job
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    SchedulerType=sched/builtin
    Licenses=cad:1
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab MaxJobs=1
    exit: 0
  - run: sacctmgr -i add user user2 Account=lab MaxWall=10 GrpTRES=cpu=1 MaxTRES=node=1
    exit: 0
  - advance: 2s
  - run: sbatch -t 5 -n4 -L cad --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 4s
  - run: sbatch -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: sbatch -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -t 20 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 4
  - run: sbatch -t 5 -c2 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 5
  - run: sbatch -t 5 -N2 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 6
  - run: sbatch -t 5 -L cad --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n[1-2]
      2 PENDING Resources
      3 PENDING AssocMaxJobsLimit
      4 PENDING AssocMaxWallDurationPerJobLimit
      5 PENDING Priority
      6 PENDING AssocMaxNodePerJobLimit
      7 PENDING Priority
