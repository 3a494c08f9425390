name: A job that may share takes idle CPUs first, and sinfo counts a shared CPU once
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES OverSubscribe=FORCE:2
steps:
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n2
      3 RUNNING None n1
      4 RUNNING None n1
      5 RUNNING None n2
      6 PENDING Resources
      7 PENDING Priority
  - run: sinfo -h -N -o '%N %C %t'
    stdout: |
      n1 2/0/0/2 alloc
      n2 2/0/0/2 alloc
