name: A global maximum of memory and a job that asks for none
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    MaxMemPerNode=4000
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=cpu Nodes=ALL MaxMemPerCPU=2000
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -p cpu --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --mem=4000 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --mem=4001 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %C %m'
    stdout: |
      1 PENDING MaxMemPerLimit 1 0
      2 RUNNING None 4 0
      3 RUNNING None 1 4000M
      4 PENDING MaxMemPerLimit 1 4001M
