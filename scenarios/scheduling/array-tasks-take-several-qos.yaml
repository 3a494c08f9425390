name: Each task of an array starts in the first of its QOS that has room
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,limits,qos
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    NodeName=n1 CPUs=4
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
  - run: sacctmgr -i modify user root set qos=normal,high,low
    stdout: |2
       Modified user associations...
        C = cluster    A = root                 U = root
  - advance: 3s
  - run: sbatch -t10 --array=1-4 --qos=high,low --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: squeue -h -r -S i -o '%i|%T|%q'
    stdout: |
      1_1|RUNNING|high
      1_2|RUNNING|low
      1_3|RUNNING|low
      1_4|PENDING|high,low
