name: A job without a time limit gets the MaxWall that applies to it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=short Nodes=ALL MaxTime=20
    PartitionName=usual Nodes=ALL DefaultTime=10
steps:
  - run: sacctmgr -i add qos long MaxWall=120
    exit: 0
  - run: sacctmgr -i add qos lifted MaxWall=120 Flags=PartitionTimeLimit
    exit: 0
  - run: sacctmgr -i add qos minutes MaxTRESMinsPerJob=cpu=30
    exit: 0
  - run: sacctmgr -i add account lab MaxWall=60 QOS=normal,long,lifted,minutes
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab
    exit: 0
  - advance: 2s
  - run: sbatch -J association --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -J qos -q long --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -J short -p short --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -J usual -p usual --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -J lifted -p short -q lifted -t 90 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -J minutes -q minutes -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 6
  - advance: 5s
  - run: squeue -h -S i -o '%j %l %T %r'
    stdout: |
      association 1:00:00 RUNNING None
      qos 2:00:00 RUNNING None
      short 1:00:00 PENDING PartitionTimeLimit
      usual 10:00 RUNNING None
      lifted 1:30:00 RUNNING None
      minutes 1:00:00 PENDING QOSMaxCpuMinutesPerJobLimit
