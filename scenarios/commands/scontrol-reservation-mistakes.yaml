name: scontrol checks the flags and the users of a reservation
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=r StartTime=now+7200 Duration=60 Nodes=n1 Users=user1 Flags=PART_NODES
    stderr: 'scontrol: error: PART_NODES flag requires specifying a Partition and ALL nodes.  No reservation created.'
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+7200 Duration=60 Nodes=n1 PartitionName=p Users=user1 Flags=PART_NODES
    stderr: 'scontrol: error: PART_NODES flag requires specifying a Partition and ALL nodes.  No reservation created.'
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+7200 Duration=60 Nodes=n1 Users=user1 Flags=SPEC_NODES
    stderr: 'scontrol: error: Error parsing flags SPEC_NODES.  No reservation created.'
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+7200 Duration=60 Nodes=n1 Users=user1 Flags=DAILY,WEEKLY
    stderr: |
      scontrol: error: Reservation has multiple reoccurring flags. Please specify only one reoccurring flag
      Error creating the reservation: Requested operation not supported on this system
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+7200 Duration=60 Nodes=n[3 Users=user1
    stderr: 'Error creating the reservation: Invalid node name specified'
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+7200 Duration=60 Nodes=n1 Users=user1,-user2
    stderr: 'Error creating the reservation: Unspecified error'
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+7200 Duration=60 Nodes=n1 Users=user1 Flags=O,D Comment=hello
    stdout: 'Reservation created: r'
  - run: scontrol update ReservationName=r Flags=PART_NODES
    stderr: 'slurm_update error: Invalid partition name specified'
    exit: 1
  - run: scontrol update ReservationName=r Flags=PART_NODES PartitionName=p
    stderr: 'slurm_update error: Invalid node name specified'
    exit: 1
  - run: scontrol update ReservationName=r Flags-=OVERLAP
    stderr: 'scontrol: error: Error parsing flags -OVERLAP.  No reservation update.'
    exit: 1
  - run: scontrol update ReservationName=r Flags=WEEKLY
    stderr: |
      scontrol: error: Cannot update reservation to have multiple reoccurring flags. Please specify only one reoccurring flag
      slurm_update error: Requested operation not supported on this system
    exit: 1
  - run: scontrol update ReservationName=r Users-=user3
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol update ReservationName=r Users+=user2 Users+=user3
    stderr: 'scontrol: error: Parameter Users+=user3 specified more than once'
    exit: 1
  - run: scontrol update ReservationName=r Flags-=DAILY
    stdout: Reservation updated.
  - run: scontrol show reservation r
    stdout: |
      ReservationName=r StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=(null) Flags=OVERLAP,SPEC_NODES
         TRES=cpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=user1 Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
         Comment=hello
