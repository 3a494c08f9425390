name: A reservation takes the nodes of the lowest Weight
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=2 Weight=30
    NodeName=n[3-4] CPUs=4 Weight=20
    NodeName=n[5-6] CPUs=2 Weight=10
    NodeName=n7 CPUs=2 Weight=20
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root NodeCnt=1
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=2
    stdout: 'Reservation created: b'
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Users=root NodeCnt=3
    stdout: 'Reservation created: c'
  - run: sinfo -T -h
    stdout: |
      a            ACTIVE  [..]  [..]     01:00:00  n5
      b            ACTIVE  [..]  [..]     01:00:00  n[6-7]
      c            ACTIVE  [..]  [..]     01:00:00  n[1,3-4]
  - run: scontrol show reservation -o
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00 Nodes=n5 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=p Flags= TRES=cpu=2 AllowedPartitions=(null) QOS=(null) Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null) MaxStartDelay=(null)
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00 Nodes=n[6-7] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags= TRES=cpu=4 AllowedPartitions=(null) QOS=(null) Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null) MaxStartDelay=(null)
      ReservationName=c StartTime=[..] EndTime=[..] Duration=01:00:00 Nodes=n[1,3-4] NodeCnt=3 CoreCnt=10 Features=(null) PartitionName=p Flags= TRES=cpu=10 AllowedPartitions=(null) QOS=(null) Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null) MaxStartDelay=(null)
  - run: scontrol delete ReservationName=a
  - run: scontrol delete ReservationName=b
  - run: scontrol delete ReservationName=c
  - run: scontrol create reservation ReservationName=d StartTime=now Duration=60 Users=root NodeCnt=3
    stdout: 'Reservation created: d'
  - run: scontrol show reservation d
    stdout: |
      ReservationName=d StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[5-7] NodeCnt=3 CoreCnt=6 Features=(null) PartitionName=p Flags=
         TRES=cpu=6
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol update ReservationName=d NodeCnt=5
    stdout: Reservation updated.
  - run: scontrol show reservation d
    stdout: |
      ReservationName=d StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[3-7] NodeCnt=5 CoreCnt=14 Features=(null) PartitionName=p Flags=
         TRES=cpu=14
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol update ReservationName=d NodeCnt=2
    stdout: Reservation updated.
  - run: scontrol show reservation d
    stdout: |
      ReservationName=d StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[6-7] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags=
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
