name: A job with --signal=R may borrow a reservation that has MaxStartDelay, and is preempted for its jobs
description: Its warning time is its grace time.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 Nodes=n1 MaxStartDelay=0:30
    stdout: 'Reservation created: a'
  - run: sbatch -w n1 --signal=R:USR1@60 -t 10 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 1
  - advance: 3s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: 1 PENDING ReqNodeNotAvail, May be reserved for other job (null) p
  - run: scancel 1
  - run: sbatch -w n1 --signal=R:USR1@10 -t 10 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 2
  - advance: 4s
  - run: sbatch --reservation=a -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      2 RUNNING None (null) p n1
      3 PENDING Resources a p
  - advance: 50s
  - run: squeue -h -t all -S i -o '%i %T %v %N'
    stdout: |
      1 CANCELLED (null)
      2 PREEMPTED (null) n1
      3 RUNNING a n1
