name: A reservation by count keeps off the nodes of a MAINT reservation, and a MAINT one prefers nodes that are not reserved
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-6] CPUs=2 RealMemory=8000
    PartitionName=all Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 -t 115 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: scontrol create reservation ReservationName=a Users=root StartTime=now+45minutes Duration=290 NodeCnt=1 Flags=MAINT,IGNORE_JOBS
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b Users=root StartTime=now+45minutes Duration=290 NodeCnt=2 Flags=IGNORE_JOBS
    stdout: 'Reservation created: b'
  - run: scontrol create reservation ReservationName=c Users=root StartTime=now+45minutes Duration=290 NodeCnt=1
    stdout: 'Reservation created: c'
  - run: scontrol create reservation ReservationName=d Users=root StartTime=now+45minutes Duration=290 NodeCnt=1 Flags=MAINT
    stdout: 'Reservation created: d'
  - run: scontrol create reservation ReservationName=e Users=root StartTime=now+45minutes Duration=290 NodeCnt=2 Flags=IGNORE_JOBS
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: sinfo -h -T
    stdout: |
      a          INACTIVE  [..]  [..]     04:50:00  n2
      b          INACTIVE  [..]  [..]     04:50:00  n[3-4]
      c          INACTIVE  [..]  [..]     04:50:00  n5
      d          INACTIVE  [..]  [..]     04:50:00  n6
