name: A reservation of cores avoids busy cores, and shuts out jobs that need the whole node
description: It cannot be resized.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] Sockets=1 CoresPerSocket=4
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 -c 1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 Nodes=n1 CoreCnt=4
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 Nodes=n1 CoreCnt=4 Flags=IGNORE_JOBS
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 Nodes=n[1-2] CoreCnt=1
    stderr: 'Error creating the reservation: Core count for reservation node list is not consistent!'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 Nodes=n[1-2] CoreCnt=4
    stdout: 'Reservation created: a'
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags=SPEC_NODES
           NodeName=n1 CoreIDs=1-3
           NodeName=n2 CoreIDs=0
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 Nodes=n2 CoreCnt=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n2 NodeCnt=1 CoreCnt=1 Features=(null) PartitionName=p Flags=SPEC_NODES
           NodeName=n2 CoreIDs=1
         TRES=cpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Users=user1 NodeCnt=1
    stdout: 'Reservation created: c'
  - run: scontrol show reservation c
    stdout: |
      ReservationName=c StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n2 NodeCnt=1 CoreCnt=4 Features=(null) PartitionName=p Flags=
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol create reservation ReservationName=d StartTime=now Duration=60 Users=user1 Nodes=n2
    stderr: 'Error creating the reservation: Requested reservation overlaps with another reservation'
    exit: 1
  - run: scontrol delete ReservationName=d
    stderr: 'delete_reservation ReservationName=d: Requested reservation is invalid'
    exit: 1
  - run: scontrol delete ReservationName=c
  - run: sbatch -w n2 -c 4 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -w n2 --exclusive -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --reservation=b -c 2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch --reservation=b --exclusive -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -c 4 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      1 RUNNING None (null) p n1
      2 PENDING Resources (null) p
      3 PENDING ReqNodeNotAvail, May be reserved for other job (null) p
      4 PENDING Resources b p
      5 PENDING Priority b p
      6 PENDING Resources (null) p
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      n1 mixed
      n2 reserved
  - run: scontrol update ReservationName=a CoreCnt=2
    stderr: |
      scontrol: error: Updating core/node TRES not supported for core-based reservations
      slurm_update error: Core-based reservation can not be updated
    exit: 1
  - run: scontrol update ReservationName=a Duration=70
    stderr: 'slurm_update error: Requested nodes are busy'
    exit: 1
  - run: scontrol update ReservationName=a Flags=REPLACE
    stderr: |
      scontrol: error: Reservation can't be updated with REPLACE or REPLACE_DOWN flags; they should be updated on a NodeCnt reservation
      slurm_update error: Requested operation not supported on this system
    exit: 1
