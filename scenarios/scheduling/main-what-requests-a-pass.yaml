name: Releasing a job, updating a partition or resuming a node asks for a pass, while an after dependency does not
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=300
    NodeName=n1 CPUs=8
    NodeName=n2 CPUs=8
    PartitionName=main Nodes=n1 Default=YES
    PartitionName=off Nodes=n1 State=DOWN
    PartitionName=other Nodes=n2
steps:
  - run: scontrol update nodename=n2 state=drain reason=x
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -d after:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -p off --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -p other --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -H -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - advance: 5s
  - run: scontrol release 1
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Dependency
      3 PENDING PartitionDown
      4 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      5 PENDING JobHeldUser
  - run: scontrol update job=5 timelimit=4
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n1
      3 PENDING PartitionDown
      4 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      5 PENDING JobHeldUser
  - run: scontrol update partition=off state=up
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n1
      3 RUNNING None n1
      4 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      5 PENDING JobHeldUser
  - run: scontrol update nodename=n2 state=resume
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n1
      3 RUNNING None n1
      4 RUNNING None n2
      5 PENDING JobHeldUser
  - expect: {log: 'sched: Allocate JobId=1 NodeList=n1 #CPUs=1 Partition=main'}
