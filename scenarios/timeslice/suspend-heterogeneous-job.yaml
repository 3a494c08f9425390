name: A heterogeneous job is suspended and resumed only as a whole
description: Its components take no order of their own.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=3
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: "sbatch -n1 : -n1 --wrap 'sleep infinity'"
    stdout: Submitted batch job 1
  - await: {job: 2, state: RUNNING}
    within: 30s
  - advance: 3s
  - run: scontrol suspend 2
    stderr: Operation not permitted on individual component of heterogeneous job for job 2
    exit: 1
  - run: scontrol suspend 1+0
    stderr: Operation not permitted on individual component of heterogeneous job for job 1+0
    exit: 1
  - run: scontrol suspend 1
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 SUSPENDED
      1+1 SUSPENDED
  - run: scontrol resume 1
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 RUNNING
