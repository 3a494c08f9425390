name: A partition's MinNodes and MaxNodes do not bind a reservation
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    NodeName=n[1-4] CPUs=2
    PartitionName=p Nodes=ALL Default=YES MaxNodes=1 MinNodes=1
    PartitionName=q Nodes=ALL MinNodes=3
steps:
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=3
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-3] NodeCnt=3 CoreCnt=6 Features=(null) PartitionName=p Flags=
         TRES=cpu=6
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=2 PartitionName=q
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=q Flags=
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
