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
    stdout: |2
       Adding QOS(s)
        pair
       Settings
        Description    = pair
        MaxJobsAccruePerUser     = 2
  - run: sacctmgr -i add account lab QOS=normal,pair DefaultQOS=normal
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
       Settings
        QOS           = normal,pair
        DefQOS        = normal
  - run: sacctmgr -i add account team GrpJobsAccrue=1
    stdout: |2
       Adding Account(s)
        team
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = team
       Settings
        GrpJobsAccrue            = 1
  - run: sacctmgr -i add user user1 Account=lab MaxJobsAccrue=1
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
       Non Default Settings
        MaxJobsPrioAcc= 1
  - run: sacctmgr -i add user user2,user3 Account=team
    stdout: |2
       Adding User(s)
        user2
        user3
       Settings
       Associations =
        C = cluster    A = team                 U = user2
        C = cluster    A = team                 U = user3
  - run: sbatch -n4 -t 20 --wrap 'sleep 1000'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -t 1 --qos=pair --wrap 'sleep 10'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -t 1 --qos=pair --wrap 'sleep 10'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -t 1 --qos=pair --wrap 'sleep 10'
    user: user1
    stdout: Submitted batch job 6
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user2
    stdout: Submitted batch job 7
  - run: sbatch -t 1 --wrap 'sleep 10'
    user: user3
    stdout: Submitted batch job 8
  - advance: 10s
  - run: squeue -h -t pd -S i -O jobid:3,accruetime
    stdout: |
      2  [..]
      3  N/A
      4  [..]
      5  [..]
      6  N/A
      7  [..]
      8  N/A
  - advance: 115s
  - run: sprio -h -S i -o '%i %A'
    stdout: |
      2 1000
      3 0
      4 1000
      5 1000
      6 0
      7 1000
      8 0
  - run: scancel 2 4
  - run: scontrol hold 7
  - advance: 10s
  - run: squeue -h -t pd -S i -O jobid:3,accruetime
    stdout: |
      3  N/A
      5  [..]
      6  [..]
      7  N/A
      8  [..]
  - advance: 125s
  - run: sprio -h -S i -o '%i %A'
    stdout: |
      3 0
      5 1000
      6 1000
      8 1000
