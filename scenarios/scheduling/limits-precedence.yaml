name: A partition's QOS overrides the job's unless that has OverPartQOS, and both override the association
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    NodeName=n1 CPUs=16
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=capped Nodes=ALL
steps:
  - run: sacctmgr -i add qos cap MaxJobsPerUser=1
    exit: 0
  - run: sacctmgr -i add qos two MaxJobsPerUser=2
    exit: 0
  - run: sacctmgr -i add qos over MaxJobsPerUser=2 Flags=OverPartQOS
    exit: 0
  - run: sacctmgr -i add account lab MaxJobs=1 QOS=normal,two,over
    exit: 0
  - run: sacctmgr -i add user user1,user2,user3 Account=lab
    exit: 0
  - advance: 2s
  - run: scontrol update PartitionName=capped QOS=cap
  - run: sbatch -t 5 -q two -a 1-3 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 5s
  - run: sbatch -t 5 -q two -p capped -a 1-3 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 4
  - advance: 5s
  - run: sbatch -t 5 -q over -p capped -a 1-3 --wrap 'sleep infinity'
    user: user3
    stdout: Submitted batch job 6
  - advance: 5s
  - run: squeue -h -S u,t,i -o '%u %K %T %r'
    stdout: |
      user1 3 PENDING QOSMaxJobsPerUserLimit
      user1 1 RUNNING None
      user1 2 RUNNING None
      user2 2-3 PENDING QOSMaxJobsPerUserLimit
      user2 1 RUNNING None
      user3 3 PENDING QOSMaxJobsPerUserLimit
      user3 1 RUNNING None
      user3 2 RUNNING None
