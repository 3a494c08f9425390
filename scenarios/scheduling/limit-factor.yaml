name: LimitFactor scales an association's TRES limits, and not the QOS's own
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    NodeName=n1 CPUs=16 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    SelectTypeParameters=CR_CPU
steps:
  - run: sacctmgr -i add qos double LimitFactor=2
    stdout: |2
       Adding QOS(s)
        double
       Settings
        Description    = double
        LimitFactor              = 2.0000
  - run: sacctmgr -i add qos half LimitFactor=0.5
    stdout: |2
       Adding QOS(s)
        half
       Settings
        Description    = half
        LimitFactor              = 0.5000
  - run: sacctmgr -i add account lab QOS=normal,double,half DefaultQOS=normal
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
       Settings
        QOS           = double,half,normal
        DefQOS        = normal
  - run: sacctmgr -i add user user1 Account=lab GrpTRES=cpu=2
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
       Non Default Settings
        GrpTRES       = cpu=2
  - run: sacctmgr -i add user user2 Account=lab MaxTRES=cpu=3
    stdout: |2
       Adding User(s)
        user2
       Settings
       Associations =
        C = cluster    A = lab                  U = user2
       Non Default Settings
        MaxTRES       = cpu=3
  - run: sacctmgr -i add user user3 Account=lab MaxJobs=1
    stdout: |2
       Adding User(s)
        user3
       Settings
       Associations =
        C = cluster    A = lab                  U = user3
       Non Default Settings
        MaxJobs       = 1
  - run: sacctmgr -i add user user4 Account=lab MaxTRESMins=cpu=10
    stdout: |2
       Adding User(s)
        user4
       Settings
       Associations =
        C = cluster    A = lab                  U = user4
       Non Default Settings
        MaxTRESMins   = cpu=10
  - run: sacctmgr -i add user user5 Account=lab MaxTRESPerNode=cpu=1
    stdout: |2
       Adding User(s)
        user5
       Settings
       Associations =
        C = cluster    A = lab                  U = user5
       Non Default Settings
        MaxTRESPerNode= cpu=1
  - run: sacctmgr -i add user user6 Account=lab GrpTRESRunMins=cpu=10
    stdout: |2
       Adding User(s)
        user6
       Settings
       Associations =
        C = cluster    A = lab                  U = user6
       Non Default Settings
        GrpTRESRunMins= cpu=10
  - run: sbatch -n3 --qos=double --wrap 'sleep 100'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -n1 --wrap 'sleep 100'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -n2 --qos=double --wrap 'sleep 100'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -n5 --qos=double --wrap 'sleep 100'
    user: user2
    stdout: Submitted batch job 4
  - run: sbatch -n2 --qos=half --wrap 'sleep 100'
    user: user2
    stdout: Submitted batch job 5
  - run: sbatch --qos=double --wrap 'sleep 100'
    user: user3
    stdout: Submitted batch job 6
  - run: sbatch --qos=double --wrap 'sleep 100'
    user: user3
    stdout: Submitted batch job 7
  - run: sbatch -t 15 --qos=double --wrap 'sleep 100'
    user: user4
    stdout: Submitted batch job 8
  - run: sbatch -n2 --qos=double --wrap 'sleep 100'
    user: user5
    stdout: Submitted batch job 9
  - run: sbatch -t 15 --qos=double --wrap 'sleep 100'
    user: user6
    stdout: Submitted batch job 10
  - advance: 35s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 RUNNING None
      2 PENDING AssocGrpCpuLimit
      3 PENDING AssocGrpCpuLimit
      4 RUNNING None
      5 PENDING AssocMaxCpuPerJobLimit
      6 RUNNING None
      7 PENDING AssocMaxJobsLimit
      8 PENDING AssocMaxCpuMinutesPerJobLimit
      9 PENDING AssocMaxCpuPerNode
      10 PENDING AssocGrpCPURunMinutesLimit
  - run: sacct -R Nonsense
    stdout: ''
    stderr: "sacct: fatal: unrecognized job reason value 'Nonsense'"
    exit: 1
