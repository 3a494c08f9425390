name: A blocked partition takes its nodes from the partitions that overlap it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-4] CPUs=2 Features=all
    PartitionName=a Nodes=n[1-2] Default=YES
    PartitionName=b Nodes=n[2-3]
    PartitionName=c Nodes=n[3-4]
steps:
  - run: salloc --no-shell -w n1
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: sbatch -N2 -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -p b -w n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -p b -n3 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -p b -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -p b --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -p c -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -p c --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Resources
      3 PENDING ReqNodeNotAvail, May be reserved for other job
      4 PENDING ReqNodeNotAvail, May be reserved for other job
      5 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      6 PENDING Priority
      7 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      8 PENDING Priority
  - run: scancel 3 4
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Resources
      5 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      6 PENDING Priority
      7 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      8 PENDING Priority
  - run: scancel 2
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      5 RUNNING None n[2-3]
      6 RUNNING None n2
      7 RUNNING None n[3-4]
      8 RUNNING None n4
