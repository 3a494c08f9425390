name: With UsageFactorSafe, a budget must cover the time limit times the UsageFactor
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=safe,qos
    PriorityType=priority/multifactor
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: sacctmgr -i add qos dear UsageFactor=4
    stdout: |2
       Adding QOS(s)
        dear
       Settings
        Description    = dear
        UsageFactor              = 4.0000
  - run: sacctmgr -i add qos wary UsageFactor=4 Flags=UsageFactorSafe
    stdout: |2
       Adding QOS(s)
        wary
       Settings
        Description    = wary
        Flags                    = UsageFactorSafe
        UsageFactor              = 4.0000
  - run: sacctmgr -i add account lab QOS=dear,wary
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
       Settings
        QOS           = dear,wary
  - run: sacctmgr -i add user user1,user2 Account=lab GrpTRESMins=cpu=20
    stdout: |2
       Adding User(s)
        user1
        user2
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
        C = cluster    A = lab                  U = user2
       Non Default Settings
        GrpTRESMins   = cpu=20
  - run: sacctmgr -i add user user3,user4 Account=lab GrpTRESRunMins=cpu=20
    stdout: |2
       Adding User(s)
        user3
        user4
       Settings
       Associations =
        C = cluster    A = lab                  U = user3
        C = cluster    A = lab                  U = user4
       Non Default Settings
        GrpTRESRunMins= cpu=20
  - run: sbatch -t 10 --qos=dear --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -t 10 --qos=wary --wrap 'sleep 500'
    user: user2
    stdout: Submitted batch job 2
  - run: sbatch -t 10 --qos=dear --wrap 'sleep 500'
    user: user3
    stdout: Submitted batch job 3
  - run: sbatch -t 10 --qos=wary --wrap 'sleep 500'
    user: user4
    stdout: Submitted batch job 4
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 RUNNING None
      2 PENDING AssocGrpCPUMinutesLimit
      3 RUNNING None
      4 PENDING AssocGrpCPURunMinutesLimit
