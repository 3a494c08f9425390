name: With sched/builtin waiting jobs get an expected start but no nodes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=bf_interval=2
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -n4 -t 30
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n[1-2] are ready for job
  - run: sbatch -n4 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 8s
  - run: squeue --start -h -S i -o '%i %S %Y %r'
    stdout: |
      2 [..] (null) Resources
      3 [..] (null) Priority
      4 N/A (null) JobHeldUser
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 alloc
      n2 alloc
