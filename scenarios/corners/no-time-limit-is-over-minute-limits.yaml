name: A job without a time limit is over GrpTRESRunMins and MaxTRESMins, but not over GrpTRESMins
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
  - run: sacctmgr -i add user user1 Account=lab GrpTRESRunMins=cpu=2000
    exit: 0
  - run: sacctmgr -i add user user2 Account=lab MaxTRESMins=cpu=300
    exit: 0
  - run: sacctmgr -i add user user3 Account=lab GrpTRESMins=cpu=500
    exit: 0
  - advance: 2s
  - run: sbatch -c4 -t 170 --wrap 'sleep 86400'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -c2 --wrap 'sleep 86400'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -c2 --wrap 'sleep 86400'
    user: user2
    stdout: Submitted batch job 3
  - run: sbatch -c2 --wrap 'sleep 86400'
    user: user3
    stdout: Submitted batch job 4
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%r'
    stdout: |
      1|RUNNING|None
      2|PENDING|AssocGrpCPURunMinutesLimit
      3|PENDING|AssocMaxCpuMinutesPerJobLimit
      4|RUNNING|None
