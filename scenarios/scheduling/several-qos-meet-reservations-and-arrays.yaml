name: Each QOS of a job is tried in its reservation, and for each task
slurm: "26.05"
recorded: Slurm 26.05.3
known_difference: Slurm leaves a limit as the reason of the array's first running task; the simulator shows None
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,limits,qos
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos high Priority=10 MaxJobsPerUser=1
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
        MaxJobsPerUser = 1
        Priority                 = 10
  - run: sacctmgr -i add qos low Priority=5 MaxJobsPerUser=2
    stdout: |2
       Adding QOS(s)
        low
       Settings
        Description    = low
        MaxJobsPerUser = 2
        Priority                 = 5
  - run: sacctmgr -i add qos guest Priority=1
    stdout: |2
       Adding QOS(s)
        guest
       Settings
        Description    = guest
        Priority                 = 1
  - run: sacctmgr -i add account physics
    stdout: |2
       Adding Account(s)
        physics
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = physics
  - run: sacctmgr -i add user user1 account=physics qos=normal,high,low,guest
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = physics              U = user1
       Non Default Settings
        QOS           = guest,high,low,normal
  - advance: 3s
  - run: scontrol create reservation=visit QOS=guest StartTime=now Duration=60 Nodes=n2
    stdout: 'Reservation created: visit'
  - advance: 2s
  - run: sbatch -t10 --reservation=visit --qos=high,guest --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -t10 --reservation=visit --qos=high,low --wrap 'sleep 600'
    user: user1
    stderr: |
      sbatch: error: Problem using reservation
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -t10 --array=1-4 --qos=high,low --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 3
  - advance: 4s
  - run: squeue -h -r -S i -o '%i|%T|%r|%q|%v'
    stdout: |
      1|RUNNING|None|guest|visit
      3_1|RUNNING|QOSMaxJobsPerUserLimit|high|(null)
      3_2|RUNNING|None|low|(null)
      3_3|RUNNING|None|low|(null)
      3_4|PENDING|QOSMaxJobsPerUserLimit|high,low|(null)
