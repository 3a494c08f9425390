name: A job is ended when GrpTRESMins is used up, and the next one waits
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    PriorityCalcPeriod=1
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab GrpTRESMins=cpu=2
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab
    exit: 0
  - advance: 2s
  - run: sbatch -t 30 -c8 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
    within: 20s
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 TIMEOUT
    after: 15s
    within: 160s
  - run: sbatch -t 1 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - advance: 5s
  - run: squeue -h -j 2 -o '%T %r'
    stdout: PENDING AssocGrpCPUMinutesLimit
