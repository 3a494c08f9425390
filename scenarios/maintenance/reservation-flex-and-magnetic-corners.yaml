name: A FLEX job takes reserved nodes before others, and srun is drawn into a MAGNETIC reservation
description: A requeued job leaves the reservation that drew it in.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    NodeName=n[1-6] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 Nodes=n5 Flags=FLEX
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user2 Nodes=n6 Flags=MAGNETIC
    stdout: 'Reservation created: b'
  - run: sbatch --reservation=a -N2 -t 10 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: srun -t 5 printenv SLURMD_NODENAME SLURM_JOB_RESERVATION
    user: user2
    stdout: |
      n6
      b
    stderr: |
      srun: job 2 queued and waiting for resources
      srun: job 2 has been allocated resources
  - advance: 2s
  - run: sbatch -t 10 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 3
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      1 RUNNING None a p n[1,5]
      3 RUNNING None b p n6
  - run: scontrol requeue 3
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      1 RUNNING None a p n[1,5]
      3 PENDING BeginTime (null) p
