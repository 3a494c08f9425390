name: A new batch job is not tested in its second partition if the first could hold it
description: So a node that is down in the second does not give it a reason that would outlast Priority.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=n1 Default=YES
    PartitionName=other Nodes=n2
steps:
  - run: sbatch -n4 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: scontrol update NodeName=n2 State=DOWN Reason=repair
  - run: sbatch -n4 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch -p other --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - advance: 3s
  - run: sbatch -p main,other --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - run: sbatch -p other,main --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      1|main|RUNNING|n1|None
      2|main|PENDING||Resources
      3|other|PENDING||Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      4|main,other|PENDING||Priority
      5|other,main|PENDING||ReqNodeNotAvail, UnavailableNodes:n2
