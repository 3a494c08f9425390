name: A job that ends while it is suspended has ended when it was suspended
description: One that is requeued is held.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol suspend 1,2
  - advance: 15s
  - run: scancel 1
  - run: scontrol requeue 2
  - await: {job: 1, state: CANCELLED}
    within: 30s
  - await: {job: 2, state: PENDING}
    within: 30s
  - advance: 8s
  - run: squeue -h -t all -S i -o '%i %T %r %Q %M'
    stdout: |
      1 CANCELLED None 0 0:0[..]
      2 PENDING JobHeldAdmin 0 0:00
  - run: sacct -n -X -P -D -j 1,2 -o JobID,State,Elapsed,Suspended
    stdout: |
      1|CANCELLED by 0|00:00:0[..]|00:00:00
      2|REQUEUED|00:00:0[..]|00:00:00
      2|PENDING|00:00:00|00:00:00
