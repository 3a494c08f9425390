name: A TIME_FLOAT reservation stays ahead of the present, and admits no job
description: It keeps long jobs off its nodes.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now+10minutes Duration=60 Users=user1 Nodes=n1 Flags=TIME_FLOAT,DAILY
    stderr: |
      scontrol: error: Reservation request has mutually exclusive flags. Repeating floating reservations are not supported.
      Error creating the reservation: Requested operation not supported on this system
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now+10minutes Duration=60 Users=user1 Nodes=n1 Flags=TIME_FLOAT
    stdout: 'Reservation created: a'
  - run: sbatch --reservation=a -t 5 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Access denied to requested reservation'
    exit: 1
  - run: sbatch -w n1 -t 20 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 7s
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=1 Features=(null) PartitionName=(null) Flags=SPEC_NODES,TIME_FLOAT
         TRES=cpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: 2 PENDING ReqNodeNotAvail, May be reserved for other job (null) p
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      n1 reserved
      n2 idle
  - run: scancel 2
  - run: sbatch -w n1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: 3 RUNNING None (null) p n1
  - run: scontrol update ReservationName=a Flags=DAILY
    stderr: |
      scontrol: error: Cannot add a reoccurring flag to a floating reservation
      slurm_update error: Requested operation not supported on this system
    exit: 1
  - run: scontrol update ReservationName=a Flags=TIME_FLOAT
    stderr: 'slurm_update error: Invalid time specified'
    exit: 1
  - run: scontrol update ReservationName=a Flags+=TIME_FLOAT
    stderr: 'scontrol: error: Error parsing flags +TIME_FLOAT.  No reservation update.'
    exit: 1
  - run: scontrol update ReservationName=a StartTime=now+20minutes
    stderr: 'slurm_update error: Reservation already started'
    exit: 1
  - run: scontrol update ReservationName=a Duration=30
    stdout: Reservation updated.
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=00:30:00
         Nodes=n1 NodeCnt=1 CoreCnt=1 Features=(null) PartitionName=(null) Flags=SPEC_NODES,TIME_FLOAT
         TRES=cpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
