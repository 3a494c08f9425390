name: Flags=one_sharing keeps the shards of a node on one GPU at a time
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    GresTypes=gpu,shard
    DefMemPerCPU=10
    NodeName=n1 CPUs=4 RealMemory=1000 Gres=gpu:2,shard:8
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
    Name=shard Count=8 Flags=one_sharing
steps:
  - run: sbatch --gres=shard:3 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch --gres=shard:3 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: squeue -h -S i -o '%i|%T|%r'
    stdout: |
      1|RUNNING|None
      2|PENDING|Resources
