name: Of several broken limits, a job shows the one that Slurm tests first
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    SelectTypeParameters=CR_CPU_Memory
    DefMemPerCPU=100
    NodeName=n[1-2] CPUs=16 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos a MaxTRESPU=cpu=1 GrpTRES=cpu=1 MaxTRES=cpu=1
    stdout: |2
       Adding QOS(s)
        a
       Settings
        Description    = a
        GrpTRES                  = cpu=1
        MaxTRESPerJob            = cpu=1
        MaxTRESPerUser           = cpu=1
  - run: sacctmgr -i add qos b MaxTRESPU=cpu=1 MaxTRES=mem=50
    stdout: |2
       Adding QOS(s)
        b
       Settings
        Description    = b
        MaxTRESPerJob            = mem=50M
        MaxTRESPerUser           = cpu=1
  - run: sacctmgr -i add qos c MaxTRESPU=cpu=1 MaxTRESPA=cpu=1 MaxTRESPerNode=cpu=1
    stdout: |2
       Adding QOS(s)
        c
       Settings
        Description    = c
        MaxTRESPerAccount        = cpu=1
        MaxTRESPerNode           = cpu=1
        MaxTRESPerUser           = cpu=1
  - run: sacctmgr -i add qos d MaxWall=1 MaxJobsPU=0 GrpJobs=0
    stdout: |2
       Adding QOS(s)
        d
       Settings
        Description    = d
        GrpJobs                  = 0
        MaxJobsPerUser = 0
        MaxWall                  = 00:01:00
  - run: sacctmgr -i add qos e MaxTRESPU=cpu=1
    stdout: |2
       Adding QOS(s)
        e
       Settings
        Description    = e
        MaxTRESPerUser           = cpu=1
  - run: sacctmgr -i add qos f MaxTRESPU=cpu=1 MaxTRESRunMinsPU=cpu=1 MaxTRESRunMinsPA=cpu=1
    stdout: |2
       Adding QOS(s)
        f
       Settings
        Description    = f
        MaxTRESPerUser           = cpu=1
        MaxTRESRUNMinsPerAccount = cpu=1
        MaxTRESRUNMinsPerUser    = cpu=1
  - run: sacctmgr -i add qos g MaxTRESRunMinsPU=cpu=1 MaxTRESRunMinsPA=cpu=1 MaxTRES=cpu=1
    stdout: |2
       Adding QOS(s)
        g
       Settings
        Description    = g
        MaxTRESPerJob            = cpu=1
        MaxTRESRUNMinsPerAccount = cpu=1
        MaxTRESRUNMinsPerUser    = cpu=1
  - run: sacctmgr -i add qos h MinTRES=cpu=8 MaxTRESPA=cpu=1
    stdout: |2
       Adding QOS(s)
        h
       Settings
        Description    = h
        MaxTRESPerAccount        = cpu=1
        MinTRESPerJob            = cpu=8
  - run: sacctmgr -i add account lab QOS=normal,a,b,c,d,e,f,g,h DefaultQOS=normal
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
       Settings
        QOS           = a,b,c,d,e,f,g,h,normal
        DefQOS        = normal
  - run: sacctmgr -i add account top GrpTRES=cpu=1
    stdout: |2
       Adding Account(s)
        top
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = top
       Settings
        GrpTRES       = cpu=1
  - run: sacctmgr -i add user user1 Account=lab
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
  - run: sacctmgr -i add user user2 Account=lab MaxWall=1
    stdout: |2
       Adding User(s)
        user2
       Settings
       Associations =
        C = cluster    A = lab                  U = user2
       Non Default Settings
        MaxWall       = 00:01:00
  - run: sacctmgr -i add user user3 Account=top MaxTRES=cpu=1
    stdout: |2
       Adding User(s)
        user3
       Settings
       Associations =
        C = cluster    A = top                  U = user3
       Non Default Settings
        MaxTRES       = cpu=1
  - run: sacctmgr -i add user user4 Account=lab MaxTRES=cpu=1 GrpTRES=mem=50 MaxTRESMins=cpu=1
    stdout: |2
       Adding User(s)
        user4
       Settings
       Associations =
        C = cluster    A = lab                  U = user4
       Non Default Settings
        GrpTRES       = mem=50M
        MaxTRES       = cpu=1
        MaxTRESMins   = cpu=1
  - run: sacctmgr -i add user user5 Account=lab MaxWall=1 MaxJobs=0
    stdout: |2
       Adding User(s)
        user5
       Settings
       Associations =
        C = cluster    A = lab                  U = user5
       Non Default Settings
        MaxJobs       = 0
        MaxWall       = 00:01:00
  - run: sbatch -n2 -t 10 --qos=a --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -n2 -t 10 --qos=b --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -n2 -t 10 --qos=c --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -n2 -t 10 --qos=d --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -n2 -t 10 --qos=e --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -n2 -t 10 --qos=f --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 6
  - run: sbatch -n2 -t 10 --qos=g --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 7
  - run: sbatch -n2 -t 10 --qos=h --wrap 'sleep 500'
    user: user1
    stdout: Submitted batch job 8
  - run: sbatch -n2 -t 10 --qos=e --wrap 'sleep 500'
    user: user2
    stdout: Submitted batch job 9
  - run: sbatch -n2 -t 10 --wrap 'sleep 500'
    user: user3
    stdout: Submitted batch job 10
  - run: sbatch -n2 -t 10 --wrap 'sleep 500'
    user: user4
    stdout: Submitted batch job 11
  - run: sbatch -n2 -t 10 --wrap 'sleep 500'
    user: user5
    stdout: Submitted batch job 12
  - advance: 40s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 PENDING QOSGrpCpuLimit
      2 PENDING QOSMaxMemoryPerJob
      3 PENDING QOSMaxCpuPerNode
      4 PENDING QOSGrpJobsLimit
      5 PENDING QOSMaxCpuPerUserLimit
      6 PENDING QOSMaxCpuPerUserLimit
      7 PENDING QOSMaxCpuPerJobLimit
      8 PENDING QOSMinCpuNotSatisfied
      9 PENDING AssocMaxWallDurationPerJobLimit
      10 PENDING AssocMaxCpuPerJobLimit
      11 PENDING AssocGrpMemLimit
      12 PENDING AssocMaxJobsLimit
