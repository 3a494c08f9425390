name: A QOS's PreemptMode takes WITHIN and PRIORITY
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,qos
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    PreemptType=preempt/qos
    PreemptMode=REQUEUE
    NodeName=n[1-3] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos peers PreemptMode=within,cancel
    stdout: |2
       Adding QOS(s)
        peers
       Settings
        Description    = peers
        PreemptMode              = WITHIN,CANCEL
  - run: sacctmgr -i add qos picky PreemptMode=priority Preempt=normal
    stdout: |2
       Adding QOS(s)
        picky
       Settings
        Description    = picky
        Preempt                  = normal
        PreemptMode              = PRIORITY
  - run: sacctmgr -i add qos turns PreemptMode=gang,suspend
    stdout: |2
       Adding QOS(s)
        turns
       Settings
        Description    = turns
        PreemptMode              = GANG,SUSPEND
  - run: sacctmgr -i add qos solo PreemptMode=within
    stdout: |2
       Adding QOS(s)
        solo
       Settings
        Description    = solo
        PreemptMode              = WITHIN
  - run: sacctmgr -i add qos odd PreemptMode=cancel,requeue
    stderr: ' Bad Preempt Mode given: PreemptMode=cancel,requeue'
    exit: 1
  - run: sacctmgr -i add qos both PreemptMode=priority,within,requeue
    stdout: |2
       Adding QOS(s)
        both
       Settings
        Description    = both
        PreemptMode              = WITHIN,UNKNOWN
  - run: sacctmgr -nP show qos format=name,preemptmode
    stdout: |
      normal|cluster
      peers|within,cancel
      picky|priority
      turns|gang,suspend
      solo|within
      both|within,unknown
  - run: sacctmgr -i modify user root set qos=normal,peers,picky,solo
    stdout: |2
       Modified user associations...
        C = cluster    A = root                 U = root
  - advance: 3s
  - run: sbatch -w n1 --qos=peers --priority=100 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --priority=100 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 --qos=solo --priority=100 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - advance: 3s
  - run: sbatch -w n1 --qos=peers --priority=200 --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -w n2 --qos=picky --priority=50 --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch -w n3 --qos=solo --priority=200 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i|%T|%q'
    stdout: |
      1|PREEMPTED|peers
      2|RUNNING|normal
      3|RUNNING|solo
      4|RUNNING|peers
      5|PENDING|picky
      6|PENDING|solo
  - run: scontrol update job=5 priority=150
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i|%T|%q'
    stdout: |
      1|PREEMPTED|peers
      2|PENDING|normal
      3|RUNNING|solo
      4|RUNNING|peers
      5|RUNNING|picky
      6|PENDING|solo
  - run: sacctmgr -i modify qos peers set PreemptMode=cluster
    stdout: |2
       Modified qos...
        peers
  - run: sacctmgr -nP show qos format=name,preemptmode
    stdout: |
      normal|cluster
      peers|cluster
      picky|priority
      turns|gang,suspend
      solo|within
      both|within,unknown
