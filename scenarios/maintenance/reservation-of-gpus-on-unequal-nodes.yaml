name: The cores that come with reserved GPUs follow the sockets of each node
description: A reservation without a count of cores avoids a node that has a job.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=gres/gpu
    NodeName=n1 Sockets=2 CoresPerSocket=4 ThreadsPerCore=1 Gres=gpu:4
    NodeName=n2 Sockets=1 CoresPerSocket=4 ThreadsPerCore=2 Gres=gpu:4
    NodeName=n3 Sockets=1 CoresPerSocket=4 ThreadsPerCore=1 Gres=gpu:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-3]
steps:
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=3 TRESPerNode=gres/gpu=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-3] NodeCnt=3 CoreCnt=4 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0,4
           NodeName=n2 CoreIDs=0
           NodeName=n3 CoreIDs=0
         TRES=cpu=5,gres/gpu=3
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=3 TRESPerNode=gres/gpu=3
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-3] NodeCnt=3 CoreCnt=4 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0,4
           NodeName=n2 CoreIDs=0
           NodeName=n3 CoreIDs=0
         TRES=cpu=5,gres/gpu=9
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=1 TRES=gres/gpu=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=8 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0-7
         TRES=cpu=8,gres/gpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root Nodes=n1 CoreCnt=3
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=3 Features=(null) PartitionName=p Flags=SPEC_NODES
           NodeName=n1 CoreIDs=0-1,4
         TRES=cpu=3
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: sbatch -w n1 -c 2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root TRES=gres/gpu=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n2 NodeCnt=1 CoreCnt=4 Features=(null) PartitionName=p Flags=
           NodeName=n2 CoreIDs=0-3
         TRES=cpu=8,gres/gpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root TRES=gres/gpu=1,cpu=2
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=2,4
         TRES=cpu=2,gres/gpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
