name: A job that lacks nodes in service waits for Resources while an exclusive job runs beside it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    Licenses=lic:1
    NodeName=n[1-3] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol update nodename=n3 state=down reason=x
  - run: salloc --no-shell -w n1 -L lic
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: sbatch -n6 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -n6 --exclusive --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING ReqNodeNotAvail, UnavailableNodes:n3
      3 PENDING Resources
  - run: scancel 3
  - run: salloc --no-shell -w n2 --exclusive
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes n2 are ready for job
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Resources
      4 RUNNING None n2
  - run: scancel 2 4
  - run: sbatch -L lic -w n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -w n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      5 PENDING Licenses
      6 PENDING ReqNodeNotAvail, May be reserved for other job
  - run: scancel 6
  - run: salloc --no-shell -I -w n1
    stderr: 'salloc: error: Unable to allocate resources: Immediate execution impossible, insufficient priority'
    exit: 1
