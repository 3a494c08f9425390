name: scontrol update changes the nodes, times and flags of a reservation, and skips a repeating one
description: Each key has its own refusals.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    Licenses=cad:4
    NodeName=n[1-4] CPUs=1 Feature=x
    NodeName=n[5-6] CPUs=1 Feature=y
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=q Nodes=n[5-6]
steps:
  - run: scontrol create reservation ReservationName=a StartTime=2031-01-03T10:00:00 Duration=60 Users=user1 Nodes=n[1-2] Flags=WEEKLY,PURGE_COMP=2:00 MaxStartDelay=5 Licenses=cad
    stdout: 'Reservation created: a'
  - run: scontrol update ReservationName=a Nodes+=n[3-4]
    stdout: Reservation updated.
  - run: scontrol update ReservationName=a Nodes=+n5,-n[1-2]
    stdout: Reservation updated.
  - run: scontrol update ReservationName=a Duration+=30
    stdout: Reservation updated.
  - run: scontrol update ReservationName=a Skip
    stdout: Reservation updated.
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:30:00
         Nodes=n[3-5] NodeCnt=3 CoreCnt=3 Features=(null) PartitionName=(null) Flags=WEEKLY,SPEC_NODES,PURGE_COMP=00:02:00
         TRES=cpu=3
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=cad:1 State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=00:05:00
  - run: scontrol update ReservationName=a Flags=-WEEKLY,PURGE_COMP
    stdout: Reservation updated.
  - run: scontrol update ReservationName=a Skip
    stderr: 'slurm_update error: Reservation given is not skipable, try deleting instead'
    exit: 1
  - run: scontrol update ReservationName=a Flags-=OVERLAP
    stderr: 'scontrol: error: Error parsing flags -OVERLAP.  No reservation update.'
    exit: 1
  - run: scontrol update ReservationName=a Features=x
    stderr: 'slurm_update error: Requested operation not supported on this system'
    exit: 1
  - run: scontrol update ReservationName=a PartitionName=
    stderr: |
      scontrol: error: Reservation partition cannot be removed
      slurm_update error: Invalid partition name specified
    exit: 1
  - run: scontrol update ReservationName=a Licenses+=cad
    stderr: 'scontrol: error: The +=/-= notation is not supported when updating Licenses.  No reservation update.'
    exit: 1
  - run: scontrol update ReservationName=a Licenses=cad:5
    stderr: 'slurm_update error: Invalid license specification'
    exit: 1
  - run: scontrol update ReservationName=a Licenses= Nodes=
    stdout: Reservation updated.
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:30:00
         Nodes=n[1-3] NodeCnt=3 CoreCnt=3 Features=(null) PartitionName=p Flags=
         TRES=cpu=3
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=00:05:00
  - run: scontrol update ReservationName=a Flags=REPLACE_DOWN NodeCnt=1
    stdout: Reservation updated.
  - run: scontrol update ReservationName=a Flags=STATIC_ALLOC
    stderr: |
      scontrol: error: REPLACE and REPLACE_DOWN flags cannot be used with STATIC_ALLOC or MAINT flags
      slurm_update error: Requested operation not supported on this system
    exit: 1
  - run: scontrol update ReservationName=a Nodes=n1
    stderr: |
      scontrol: error: Reservation can't be updated with Nodes option; it is incompatible with REPLACE[_DOWN]
      slurm_update error: Requested operation not supported on this system
    exit: 1
  - run: scontrol update ReservationName=a Users=+user2,-user1
    stdout: Reservation updated.
  - run: scontrol update ReservationName=a Users=
    stderr: 'slurm_update error: Reservation request lacks users, groups or accounts'
    exit: 1
  - run: scontrol update ReservationName=a Comment
    stderr: "scontrol: error: Misformatted parameter 'Comment', most options have a parameter after '='.  No reservation update."
    exit: 1
  - run: scontrol update ReservationName=a NodeCnt=0
    stderr: 'slurm_update error: Requested reservation is invalid'
    exit: 1
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:30:00
         Nodes=n3 NodeCnt=1 CoreCnt=1 Features=(null) PartitionName=p Flags=REPLACE_DOWN
         TRES=cpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=user2 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=00:05:00
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 'Features=[x*1&y*2]' NodeCnt=3
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1,5-6] NodeCnt=3 CoreCnt=3 Features=[x*1&y*2] PartitionName=p Flags=
         TRES=cpu=3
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
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 Licenses=cad
    stderr: 'Error creating the reservation: Invalid node name specified'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 Flags=ANY_NODES NodeCnt=1
    stderr: 'Error creating the reservation: Requested reservation is invalid'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 NodeCnt=1 Flags=FORCE_START
    stderr: 'scontrol: error: FORCE_START flag requires a reoccuring reservation. No reservation created.'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 NodeCnt=1,2
    stderr: 'scontrol: error: Using a comma separated array for NodeCnt is no longer valid.'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 NodeCnt=x
    stderr: 'scontrol: error: "x" is not a valid node count'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 Nodes=n[1-3] NodeCnt=2
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-3] NodeCnt=3 CoreCnt=3 Features=(null) PartitionName=(null) Flags=SPEC_NODES
         TRES=cpu=3
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Users=user1 NodeCnt=4 Flags=OVERLAP
    stdout: 'Reservation created: c'
  - run: scontrol show reservation c
    stdout: |
      ReservationName=c StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-4] NodeCnt=4 CoreCnt=4 Features=(null) PartitionName=p Flags=OVERLAP
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=c
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Users=user1 PartitionName=q
    stdout: 'Reservation created: c'
  - run: scontrol update PartitionName=q Nodes=n[4-6]
  - run: scontrol show reservation c
    stdout: |
      ReservationName=c StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[4-6] NodeCnt=3 CoreCnt=3 Features=(null) PartitionName=q Flags=SPEC_NODES,PART_NODES
         TRES=cpu=3
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol create reservation ReservationName=d StartTime=now Duration=60 Users=user1 BurstBuffer=100GB Flags=ANY_NODES
    stdout: 'Reservation created: d'
  - run: scontrol show reservation d
    stdout: |
      ReservationName=d StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=(null) NodeCnt=0 CoreCnt=0 Features=(null) PartitionName=(null) Flags=ANY_NODES
         TRES=(null)
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=100GB
         MaxStartDelay=(null)
