name: With CompleteWait nothing starts while a job that has just ended is completing
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    CompleteWait=12
    Epilog=/opt/epilog
    SchedulerParameters=bf_interval=2,sched_interval=2
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
programs:
  Epilog: sleep 30
steps:
  - run: sbatch -w n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: squeue -h -S i -o %T
    stdout: RUNNING
    within: 60s
  - run: scancel 1
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: salloc --no-shell -I
    stderr: 'salloc: error: Job submit/allocate failed: Immediate execution impossible, resources too fragmented for allocation'
    exit: 1
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 COMPLETING None n1
      2 PENDING None
  - await: {job: 2, state: RUNNING}
    after: 3s
    within: 12s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 COMPLETING None n1
      2 RUNNING None n2
