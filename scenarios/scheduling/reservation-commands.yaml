name: scontrol creates, updates and deletes reservations, and refuses those that cannot be
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=two Nodes=n[5-6]
steps:
  - run: sbatch -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol create reservation StartTime=now Duration=10 Nodes=n1 Users=user1
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 NodeCnt=2 Users=user1
    stdout: 'Reservation created: user1_1'
  - run: scontrol create reservation StartTime=now Duration=10 NodeCnt=9 Users=user1
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 NodeCnt=4 Users=user1
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 Nodes=n2 Users=user1
    stderr: 'Error creating the reservation: Requested reservation overlaps with another reservation'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 Nodes=n9 Users=user1
    stderr: 'Error creating the reservation: Invalid node name specified'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 Nodes=n4
    stderr: 'scontrol: error: Either Users/Groups, AllowedPartitions, QOS and/or Accounts must be specified.  No reservation created.'
    exit: 1
  - run: scontrol create reservation StartTime=now Nodes=n4 Users=user1
    stderr: 'scontrol: error: An end time or duration must be given.  No reservation created.'
    exit: 1
  - run: scontrol create reservation Duration=10 Nodes=n4 Users=user1
    stderr: 'scontrol: error: A start time must be given.  No reservation created.'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 Users=user1
    stderr: 'scontrol: error: CoreCnt, Nodes, NodeCnt, TRES or Watts must be specified.  No reservation created.'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 Nodes=n4 Users=user1 Flags=bogus
    stderr: 'scontrol: error: Error parsing flags bogus.  No reservation created.'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 Nodes=n4 Users=user1 Bogus=1
    stderr: 'scontrol: error: Unknown parameter Bogus=1.  No reservation created.'
    exit: 1
  - run: scontrol create reservation StartTime=bogus Duration=10 Nodes=n4 Users=user1
    stderr: |
      Invalid time specification (pos=0): bogus
      scontrol: error: Invalid start time StartTime=bogus.  No reservation created.
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=bogus Nodes=n4 Users=user1
    stderr: 'scontrol: error: Invalid duration Duration=bogus.  No reservation created.'
    exit: 1
  - run: scontrol create reservation StartTime=2020-01-01 Duration=10 Nodes=n4 Users=user1
    stderr: 'Error creating the reservation: Invalid time specified'
    exit: 1
  - run: scontrol create reservation StartTime=now Duration=10 PartitionName=nope NodeCnt=1 Users=user1
    stderr: 'Error creating the reservation: Invalid partition name specified'
    exit: 1
  - run: scontrol create ReservationName=a StartTime=now Duration=infinite Nodes=n1 Accounts=foo Flags=IGNORE_JOBS
    stdout: 'Reservation created: a'
  - run: scontrol create ReservationName=a StartTime=now Duration=10 Nodes=n4 Users=root
    stderr: 'Error creating the reservation: Duplicate reservation name'
    exit: 1
  - run: scontrol create ReservationName=b StartTime=now+1hour Duration=10 Nodes=ALL PartitionName=two Users=-user2 Flags=DAILY,OVERLAP,PART_NODES
    stdout: 'Reservation created: b'
  - run: scontrol create ReservationName=c StartTime=now+5hour EndTime=now+6hour Nodes=ALL Users=root Flags=MAINT,IGNORE_JOBS,WEEKLY
    stdout: 'Reservation created: c'
  - run: scontrol create ReservationName=d StartTime=now+2hour Duration=10 PartitionName=two Users=root
    stdout: 'Reservation created: d'
  - run: scontrol create ReservationName=g StartTime=now Duration=10 Nodes=n5 Users=user1
    user: user1
    stderr: 'Error creating the reservation: Invalid user id'
    exit: 1
  - run: scontrol -o show res a
    stdout: ReservationName=a StartTime=[..] EndTime=[..] Duration=365-00:00:00 Nodes=n1 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=(null) Flags=IGNORE_JOBS,SPEC_NODES TRES=cpu=2 AllowedPartitions=(null) QOS=(null) Users=(null) Groups=(null) Accounts=foo Licenses=(null) State=ACTIVE BurstBuffer=(null) MaxStartDelay=(null)
  - run: scontrol show res nope
    stdout: Reservation nope not found
    exit: 1
  - run: scontrol update ReservationName=d Duration=20 Users+=user3 Flags+=MAINT
    stdout: Reservation updated.
  - run: scontrol update ReservationName=d NodeCnt=1
    stdout: Reservation updated.
  - run: scontrol show res d
    stdout: |
      ReservationName=d StartTime=[..] EndTime=[..] Duration=00:20:00
         Nodes=n6 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=two Flags=MAINT,SPEC_NODES
         TRES=cpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=root,user3 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol update ReservationName=a StartTime=now+1hour
    stderr: 'slurm_update error: Reservation already started'
    exit: 1
  - run: scontrol update ReservationName=nope Duration=20
    stderr: 'slurm_update error: Requested reservation is invalid'
    exit: 1
  - run: scontrol update ReservationName=d Nodes=n1 Flags-=MAINT
    stderr: 'slurm_update error: Requested reservation overlaps with another reservation'
    exit: 1
  - run: scontrol update ReservationName=d
    stdout: Reservation updated.
  - run: scontrol update ReservationName=d Duration=20
    user: user1
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol delete ReservationName=d
    user: user1
    stderr: 'delete_reservation ReservationName=d: Invalid user id'
    exit: 1
  - run: scontrol delete ReservationName=nope
    stderr: 'delete_reservation ReservationName=nope: Requested reservation is invalid'
    exit: 1
  - run: scontrol -o show reservation
    stdout: |
      ReservationName=user1_1 StartTime=[..] EndTime=[..] Duration=00:10:00 Nodes=n[2-3] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=main Flags= TRES=cpu=4 AllowedPartitions=(null) QOS=(null) Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null) MaxStartDelay=(null)
      ReservationName=a StartTime=[..] EndTime=[..] Duration=365-00:00:00 Nodes=n1 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=(null) Flags=IGNORE_JOBS,SPEC_NODES TRES=cpu=2 AllowedPartitions=(null) QOS=(null) Users=(null) Groups=(null) Accounts=foo Licenses=(null) State=ACTIVE BurstBuffer=(null) MaxStartDelay=(null)
      ReservationName=b StartTime=[..] EndTime=[..] Duration=00:10:00 Nodes=n[5-6] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=two Flags=OVERLAP,DAILY,SPEC_NODES,PART_NODES TRES=cpu=4 AllowedPartitions=(null) QOS=(null) Users=-user2 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null) MaxStartDelay=(null)
      ReservationName=c StartTime=[..] EndTime=[..] Duration=01:00:00 Nodes=n[1-6] NodeCnt=6 CoreCnt=12 Features=(null) PartitionName=(null) Flags=MAINT,IGNORE_JOBS,WEEKLY,SPEC_NODES,ALL_NODES TRES=cpu=12 AllowedPartitions=(null) QOS=(null) Users=root Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null) MaxStartDelay=(null)
      ReservationName=d StartTime=[..] EndTime=[..] Duration=00:20:00 Nodes=n6 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=two Flags=MAINT,SPEC_NODES TRES=cpu=2 AllowedPartitions=(null) QOS=(null) Users=root,user3 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null) MaxStartDelay=(null)
