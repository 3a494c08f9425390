name: A job's second QOS can lift a partition's limit, preempt, and enter a reservation
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,limits,qos
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    PreemptType=preempt/qos
    PreemptMode=CANCEL
    NodeName=n[1-3] CPUs=1
    PartitionName=main Nodes=ALL Default=YES MaxTime=20
steps:
  - run: sacctmgr -i add qos high Priority=10
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
        Priority                 = 10
  - run: sacctmgr -i add qos long Priority=5 Flags=PartitionTimeLimit
    stdout: |2
       Adding QOS(s)
        long
       Settings
        Description    = long
        Flags                    = PartitionTimeLimit
        Priority                 = 5
  - run: sacctmgr -i add qos urgent Priority=1 Preempt=normal
    stdout: |2
       Adding QOS(s)
        urgent
       Settings
        Description    = urgent
        Preempt                  = normal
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
  - run: sacctmgr -i add user user1 account=physics qos=normal,high,long,urgent
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = physics              U = user1
       Non Default Settings
        QOS           = high,long,normal,urgent
  - advance: 3s
  - run: scontrol create reservation=visit QOS=long StartTime=now Duration=60 Nodes=n3
    stdout: 'Reservation created: visit'
  - advance: 2s
  - run: salloc -Q -I --no-shell -t10 --reservation=visit --qos=high,long
    user: user1
  - run: sbatch -t30 --qos=high,long --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 2
  - advance: 3s
  - run: sbatch -t10 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 3
  - advance: 3s
  - run: sbatch -t10 --qos=high,urgent --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 4
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i|%T|%q|%N'
    stdout: |
      1|RUNNING|long|n3
      2|RUNNING|long|n1
      3|RUNNING|normal|n2
      4|PENDING|high,urgent|
