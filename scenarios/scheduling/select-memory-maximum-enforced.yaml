name: With EnforcePartLimits a job above MaxMemPerNode is refused
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    EnforcePartLimits=ALL
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    MaxMemPerNode=4000
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --mem=4001 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Memory required by task is not available'
    exit: 1
  - run: sbatch --mem=0 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Memory required by task is not available'
    exit: 1
  - run: sbatch --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested partition configuration not available now'
    exit: 1
  - run: sbatch --mem=4000 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %C %m'
    stdout: 2 RUNNING None 1 4000M
