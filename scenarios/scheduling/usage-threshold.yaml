name: Under a UsageThreshold, an association that has used more than its share waits
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    PriorityType=priority/multifactor
    PriorityWeightFairshare=1
    PriorityCalcPeriod=1
    SchedulerParameters=bf_interval=5
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=16 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: sacctmgr -i add qos soft UsageThreshold=0.8
    stdout: |2
       Adding QOS(s)
        soft
       Settings
        Description    = soft
        UsageThreshold           = 0.8000
  - run: sacctmgr -i add qos hard UsageThreshold=0.8 Flags=EnforceUsageThreshold
    stdout: |2
       Adding QOS(s)
        hard
       Settings
        Description    = hard
        Flags                    = EnforceUsageThreshold
        UsageThreshold           = 0.8000
  - run: sacctmgr -i add qos t2 UsageThreshold=0.2 Flags=EnforceUsageThreshold
    stdout: |2
       Adding QOS(s)
        t2
       Settings
        Description    = t2
        Flags                    = EnforceUsageThreshold
        UsageThreshold           = 0.2000
  - run: sacctmgr -i add qos t3 UsageThreshold=0.3 Flags=EnforceUsageThreshold
    stdout: |2
       Adding QOS(s)
        t3
       Settings
        Description    = t3
        Flags                    = EnforceUsageThreshold
        UsageThreshold           = 0.3000
  - run: sacctmgr -i add qos t4 UsageThreshold=0.4 Flags=EnforceUsageThreshold
    stdout: |2
       Adding QOS(s)
        t4
       Settings
        Description    = t4
        Flags                    = EnforceUsageThreshold
        UsageThreshold           = 0.4000
  - run: sacctmgr -i add qos t6 UsageThreshold=0.6 Flags=EnforceUsageThreshold
    stdout: |2
       Adding QOS(s)
        t6
       Settings
        Description    = t6
        Flags                    = EnforceUsageThreshold
        UsageThreshold           = 0.6000
  - run: sacctmgr -i add account lab QOS=normal,soft,hard,t2,t3,t4,t6 DefaultQOS=normal
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
       Settings
        QOS           = hard,normal,soft,t2,t3,t4,t6
        DefQOS        = normal
  - run: sacctmgr -i add user user1,user2 Account=lab
    stdout: |2
       Adding User(s)
        user1
        user2
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
        C = cluster    A = lab                  U = user2
  - run: sbatch --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 1
  - advance: 63s
  - run: sshare -anP -o account,user,normshares,effectvusage
    stdout: |
      root||0.000000|1.000000
       root|root|0.500000|0.000000
       lab||0.500000|1.000000
        lab|user1|0.500000|1.000000
        lab|user2|0.500000|0.000000
  - run: sbatch --qos=soft --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch --qos=hard --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch --qos=hard --wrap 'sleep 500'
    user: user2
    stdout: Submitted batch job 4
  - run: sbatch --qos=t2 --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch --qos=t3 --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 6
  - run: sbatch --qos=t4 --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 7
  - run: sbatch --qos=t6 --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 8
  - advance: 15s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 RUNNING None
      2 RUNNING None
      3 PENDING QOSUsageThreshold
      4 PENDING QOSUsageThreshold
      5 RUNNING None
      6 RUNNING None
      7 PENDING QOSUsageThreshold
      8 PENDING QOSUsageThreshold
  - run: sacctmgr -i modify user user1 Account=lab set RawUsage=0
    stdout: No cluster specified, resetting on local cluster cluster
  - advance: 3s
  - run: sshare -anP -o account,user,rawusage
    stdout: |
      root||0
       root|root|0
       lab||0
        lab|user1|0
        lab|user2|0
