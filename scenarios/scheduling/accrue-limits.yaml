name: Only so many waiting jobs gain age, and the next begins when one of them leaves
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    PriorityWeightAge=1000
    PriorityMaxAge=1
    PriorityCalcPeriod=1
    PriorityType=priority/multifactor
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: sacctmgr -i add qos pair MaxJobsAccruePU=2
  - run: sacctmgr -i add account lab QOS=normal,pair DefaultQOS=normal
  - run: sacctmgr -i add account team GrpJobsAccrue=1
  - run: sacctmgr -i add user user1 Account=lab MaxJobsAccrue=1
  - run: sacctmgr -i add user user2,user3 Account=team
  - run: sbatch -n4 -t 20 --wrap 'sleep 1000'
  - advance: 4s
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user1
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user1
  - run: sbatch -t 1 --qos=pair --wrap 'sleep 10'
    user: user1
  - run: sbatch -t 1 --qos=pair --wrap 'sleep 10'
    user: user1
  - run: sbatch -t 1 --qos=pair --wrap 'sleep 10'
    user: user1
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user2
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user3
  - advance: 10s
  - run: squeue -h -t pd -S i -O jobid:3,accruetime
  - advance: 115s
  - run: sprio -h -S i -o '%i %A'
  - run: scancel 2 4
  - run: scontrol hold 7
  - advance: 10s
  - run: squeue -h -t pd -S i -O jobid:3,accruetime
  - advance: 125s
  - run: sprio -h -S i -o '%i %A'
