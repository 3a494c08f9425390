name: The Features of a reservation may count nodes
description: Brackets with a bar are refused.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    NodeName=n[1-4] CPUs=1 Feature=x
    NodeName=n[5-6] CPUs=1 Feature=y
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 'Features=[x*1&y*2]' NodeCnt=4
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2,5-6] NodeCnt=4 CoreCnt=4 Features=[x*1&y*2] PartitionName=p Flags=
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 'Features=x|y' NodeCnt=7
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested node configuration is not available'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 'Features=[x|y]' NodeCnt=2
    stderr: 'Error creating the reservation: Invalid feature specification'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 'Features=[x*1&y*3]' NodeCnt=4
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 Features=y Nodes=n1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=1 Features=y PartitionName=(null) Flags=SPEC_NODES
         TRES=cpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
