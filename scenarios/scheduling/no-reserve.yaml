name: Backfill keeps no nodes for a job whose QOS has NoReserve, or whose priority is below MinPrioThreshold
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    PriorityType=priority/multifactor
    PriorityWeightQOS=100
    SchedulerParameters=bf_interval=5
    NodeName=n[1-6] CPUs=1
    PartitionName=a Nodes=n[1-2] Default=YES
    PartitionName=b Nodes=n[3-4]
    PartitionName=c Nodes=n[5-6]
steps:
  - run: sacctmgr -i add qos standby Flags=NoReserve Priority=10
    stdout: |2
       Adding QOS(s)
        standby
       Settings
        Description    = standby
        Flags                    = NoReserve
        Priority                 = 10
  - run: sacctmgr -i add qos picky MinPrioThresh=500 Priority=10
    stdout: |2
       Adding QOS(s)
        picky
       Settings
        Description    = picky
        MinPrioThresh            = 500
        Priority                 = 10
  - run: sacctmgr -i add qos plain Priority=10
    stdout: |2
       Adding QOS(s)
        plain
       Settings
        Description    = plain
        Priority                 = 10
  - run: sacctmgr -i modify user root set QOS=normal,standby,picky,plain
    stdout: |2
       Modified user associations...
        C = cluster    A = root                 U = root
  - run: sbatch -p a -t 10 --wrap 'sleep 500'
    stdout: Submitted batch job 1
  - run: sbatch -p b -t 10 --wrap 'sleep 500'
    stdout: Submitted batch job 2
  - run: sbatch -p c -t 10 --wrap 'sleep 500'
    stdout: Submitted batch job 3
  - advance: 5s
  - run: sbatch -p a -N2 -t 10 --qos=standby --wrap 'sleep 500'
    stdout: Submitted batch job 4
  - run: sbatch -p b -N2 -t 10 --qos=picky --wrap 'sleep 500'
    stdout: Submitted batch job 5
  - run: sbatch -p c -N2 -t 10 --qos=plain --wrap 'sleep 500'
    stdout: Submitted batch job 6
  - run: sbatch -p a -t 60 --wrap 'sleep 500'
    stdout: Submitted batch job 7
  - run: sbatch -p b -t 60 --wrap 'sleep 500'
    stdout: Submitted batch job 8
  - run: sbatch -p c -t 60 --wrap 'sleep 500'
    stdout: Submitted batch job 9
  - advance: 40s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 RUNNING None
      2 RUNNING None
      3 RUNNING None
      4 PENDING Resources
      5 PENDING Resources
      6 PENDING Resources
      7 RUNNING None
      8 RUNNING None
      9 PENDING Priority
  - run: squeue -h -t pd -S i -o '%i %S %Y'
    stdout: |
      4 [..] (null)
      5 N/A (null)
      6 [..] n[5-6]
      9 [..] n5
