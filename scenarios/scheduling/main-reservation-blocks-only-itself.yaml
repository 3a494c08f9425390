name: A job that waits inside a reservation keeps nobody outside it waiting
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation reservationname=r users=root nodes=n1 starttime=now duration=60
    stdout: 'Reservation created: r'
  - advance: 6s
  - run: sbatch --reservation=r -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --reservation=r -n2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --reservation=r -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Resources
      3 PENDING Priority
      4 RUNNING None n2
