name: A reservation takes the nodes that fit its count best
description: With IGNORE_JOBS it takes the first idle ones.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-9] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root Nodes=n5,n8
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=2
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[6-7] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags=
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=p Flags=
         TRES=cpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=5
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-4,9] NodeCnt=5 CoreCnt=10 Features=(null) PartitionName=p Flags=
         TRES=cpu=10
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol delete ReservationName=a
  - run: sbatch -w n1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol create reservation ReservationName=b StartTime=now+1hour Duration=60 Users=root NodeCnt=2
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags=
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=2 Flags=IGNORE_JOBS
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[2-3] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags=IGNORE_JOBS
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
