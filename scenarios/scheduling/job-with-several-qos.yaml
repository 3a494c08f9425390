name: A job with several QOS starts in the first that lets it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,limits,qos
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    PriorityType=priority/multifactor
    PriorityWeightQOS=1000
    NodeName=n1 CPUs=3
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -iQ add qos high Priority=10 MaxJobsPerUser=1
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
        MaxJobsPerUser = 1
        Priority                 = 10
  - run: sacctmgr -iQ add qos low Priority=5 MaxJobsPerUser=1
    stdout: |2
       Adding QOS(s)
        low
       Settings
        Description    = low
        MaxJobsPerUser = 1
        Priority                 = 5
  - run: sacctmgr -iQ add qos brief Priority=8 MaxWall=5 Flags=DenyOnLimit
    stdout: |2
       Adding QOS(s)
        brief
       Settings
        Description    = brief
        Flags                    = DenyOnLimit
        MaxWall                  = 00:05:00
        Priority                 = 8
  - run: sacctmgr -iQ add qos other
    stdout: |2
       Adding QOS(s)
        other
       Settings
        Description    = other
  - run: sacctmgr -iQ add account physics
    stdout: |2
       Adding Account(s)
        physics
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = physics
  - run: scontrol create PartitionName=cheap Nodes=n1 AllowQos=low
  - run: sacctmgr -iQ add user user1 account=physics qos=normal,high,low,brief
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = physics              U = user1
       Non Default Settings
        QOS           = brief,high,low,normal
  - advance: 3s
  - run: sbatch -t10 --qos=low,high --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -t10 --qos=low,high --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 2
  - advance: 3s
  - run: sbatch -t10 --qos=low,high --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 3
  - advance: 3s
  - run: squeue -h -S i -o '%i|%T|%r|%q|%Q'
    stdout: |
      1|RUNNING|None|high|1000
      2|RUNNING|None|low|500
      3|PENDING|QOSMaxJobsPerUserLimit|low,high|500
  - run: sprio -h -o '%i|%Y|%n|%Q'
    stdout: |
      3|1000|high|1000
      3|500|low|500
  - run: squeue -h -q low -o %i
    stdout: '2'
  - run: squeue -h -q high -o %i
    stdout: '1'
  - run: sbatch --qos=low,other --wrap 'sleep 600'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid qos specification'
    exit: 1
  - run: sbatch --qos=low, --wrap 'sleep 600'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid qos specification'
    exit: 1
  - run: sbatch --qos=low,low --wrap 'sleep 600'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid qos specification'
    exit: 1
  - run: sbatch -H -t10 --qos=brief,low --wrap 'sleep 600'
    user: user1
    stderr: |
      sbatch: error: QOSMaxWallDurationPerJobLimit
      sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
    exit: 1
  - run: sbatch -H -t10 --qos=brief,high --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -H -t10 -p cheap --qos=high,low --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -H -t10 -p cheap --qos=high,normal --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 6
  - run: squeue -h -S i -o '%i|%T|%r|%q|%Q'
    stdout: |
      1|RUNNING|None|high|1000
      2|RUNNING|None|low|500
      3|PENDING|QOSMaxJobsPerUserLimit|low,high|500
      4|PENDING|JobHeldUser|brief,high|0
      5|PENDING|JobHeldUser|high,low|0
      6|PENDING|JobHeldUser|high,normal|0
  - run: scancel 2
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%r|%q|%Q'
    stdout: |
      1|RUNNING|None|high|1000
      3|RUNNING|None|low|500
      4|PENDING|JobHeldUser|brief,high|0
      5|PENDING|JobHeldUser|high,low|0
      6|PENDING|JobHeldUser|high,normal|0
  - run: scontrol requeuehold 3
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%r|%q|%Q'
    stdout: |
      1|RUNNING|None|high|1000
      3|PENDING|job requeued in held state|low,high|0
      4|PENDING|JobHeldUser|brief,high|0
      5|PENDING|JobHeldUser|high,low|0
      6|PENDING|JobHeldUser|high,normal|0
  - run: scontrol update job=3 qos=normal,low
  - run: squeue -h -S i -o '%i|%T|%r|%q|%Q'
    stdout: |
      1|RUNNING|None|high|1000
      3|PENDING|job requeued in held state|normal,low|0
      4|PENDING|JobHeldUser|brief,high|0
      5|PENDING|JobHeldUser|high,low|0
      6|PENDING|JobHeldUser|high,normal|0
  - advance: 8s
  - run: sacct -anPX -j 1,2,3 -o jobid,qos,qosreq
    stdout: |
      1|high|low,high
      2|low|low,high
      3|low|normal,low
