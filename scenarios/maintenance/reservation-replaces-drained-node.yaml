name: A counted reservation replaces a drained node, unless it is STATIC_ALLOC, and PURGE_COMP ends an unused one
description: The check runs every 30 seconds.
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
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 NodeCnt=2
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 NodeCnt=1 Flags=STATIC_ALLOC
    stdout: 'Reservation created: b'
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Users=user1 Nodes=n6 Flags=PURGE_COMP=0:10
    stdout: 'Reservation created: c'
  - run: scontrol update NodeName=n[1,3] State=DRAIN Reason=test
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=2 Features=(null) PartitionName=p Flags=
         TRES=cpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - advance: 6s
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[2,4] NodeCnt=2 CoreCnt=2 Features=(null) PartitionName=p Flags=
         TRES=cpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n3 NodeCnt=1 CoreCnt=1 Features=(null) PartitionName=p Flags=STATIC
         TRES=cpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - advance: 65s
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      n1 drained
      n2 reserved
      n3 drained
      n4 reserved
      n5 idle
      n6 idle
  - run: scontrol show reservation c
    stdout: Reservation c not found
    exit: 1
