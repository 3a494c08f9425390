name: A reservation keeps to blocks as a job would
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/block
    NodeName=n[1-12] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
  topology.conf: |
    BlockName=b1 Nodes=n[1-4]
    BlockName=b2 Nodes=n[5-8]
    BlockName=b3 Nodes=n[9-12]
    BlockSizes=4,8
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root Nodes=n[1-2,9]
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n3 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=p Flags=
         TRES=cpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=3
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[10-12] NodeCnt=3 CoreCnt=6 Features=(null) PartitionName=p Flags=
         TRES=cpu=6
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=4
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[5-8] NodeCnt=4 CoreCnt=8 Features=(null) PartitionName=p Flags=
         TRES=cpu=8
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=6
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[3-8] NodeCnt=6 CoreCnt=12 Features=(null) PartitionName=p Flags=
         TRES=cpu=12
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=9
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol show reservation b
    stdout: Reservation b not found
    exit: 1
  - run: scontrol delete ReservationName=b
    stderr: 'delete_reservation ReservationName=b: Requested reservation is invalid'
    exit: 1
