name: With safe, a job starts only if the budget covers its whole time limit
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=safe
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab GrpTRESMins=cpu=100
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab
    exit: 0
  - advance: 2s
  - run: sbatch -t 30 -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -t 30 -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 30 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING AssocGrpCPUMinutesLimit
      3 RUNNING None n1
