name: With defer even srun waits for a pass
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=defer,batch_sched_delay=300,sched_interval=300
    NodeName=n1 CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 5s
  - run: salloc --no-shell -I
    stderr: 'salloc: error: Job submit/allocate failed: Immediate execution impossible. Individual job submission scheduling attempts deferred'
    exit: 1
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: srun sleep 100
    background: true
  - advance: 3s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING JobHeldUser
      3 PENDING None
      4 PENDING None
      5 PENDING None
