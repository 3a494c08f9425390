name: A job in several partitions loses those that take no jobs, and runs in one that can have it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-4] CPUs=2 RealMemory=4000
    NodeName=big CPUs=8 RealMemory=4000
    PartitionName=a Nodes=n[1-2] Default=YES MaxTime=60 DefMemPerCPU=100
    PartitionName=b Nodes=n[3-4] DefaultTime=20 DefMemPerCPU=200
    PartitionName=big Nodes=big DefMemPerCPU=300
    PartitionName=off Nodes=ALL State=DOWN
    PartitionName=drain Nodes=ALL State=DRAIN
    PartitionName=staff Nodes=ALL AllowGroups=user2
steps:
  - run: sbatch -p a,b -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -p a,b -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -p a,b -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -p a,big -c4 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -p drain,a --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -p drain,off --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -p a,b -c4 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p a,b -N3 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: sbatch -p staff --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 9
  - run: sbatch -p staff,big --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 10
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %P %N'
    stdout: |
      1 RUNNING None a n[1-2]
      2 RUNNING None b n[3-4]
      3 PENDING Resources a,b
      4 RUNNING None big big
      5 PENDING Priority a
      6 PENDING PartitionDown off
      8 PENDING PartitionNodeLimit a,b
      9 PENDING uid 61001 not in group permitted to use this partition (staff). groups allowed: user2 staff
      10 RUNNING None big big
  - run: scancel 2
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %P %N'
    stdout: |
      1 RUNNING None a n[1-2]
      3 RUNNING None b n[3-4]
      4 RUNNING None big big
      5 PENDING Resources a
      6 PENDING PartitionDown off
      8 PENDING PartitionNodeLimit a,b
      9 PENDING uid 61001 not in group permitted to use this partition (staff). groups allowed: user2 staff
      10 RUNNING None big big
