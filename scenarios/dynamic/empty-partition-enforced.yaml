name: With EnforcePartLimits, a partition without nodes refuses jobs
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    GresTypes=gpu
    EnforcePartLimits=ALL
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: More processors requested than permitted'
    exit: 1
  - run: sbatch -n4 --mem=1000 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: More processors requested than permitted'
    exit: 1
  - run: sbatch --gres=gpu:1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: More processors requested than permitted'
    exit: 1
  - run: sbatch --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: More processors requested than permitted'
    exit: 1
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: ''
