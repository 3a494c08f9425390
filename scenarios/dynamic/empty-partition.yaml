name: A partition without nodes takes jobs of any size, which wait as PartitionConfig
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    GresTypes=gpu
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -n4 --mem=1000 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --gres=gpu:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 PENDING PartitionConfig
      2 PENDING PartitionConfig
      3 PENDING PartitionConfig
      4 PENDING PartitionConfig
