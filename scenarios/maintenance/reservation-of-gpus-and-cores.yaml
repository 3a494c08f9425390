name: A reservation of GPUs and CPUs keeps those devices and cores for its jobs
description: Other jobs get the rest of the node.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    SchedulerParameters=sched_interval=2
    GresTypes=gpu
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=gres/gpu,gres/gpu:a100,license/cad
    Licenses=cad:4
    NodeName=n[1-2] Sockets=2 CoresPerSocket=4 ThreadsPerCore=2 Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=2 TRESPerNode=gres/gpu=1,cpu=2
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0,4
           NodeName=n2 CoreIDs=0,4
         TRES=cpu=8,gres/gpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=2 TRESPerNode=gres/gpu=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=4 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0,4
           NodeName=n2 CoreIDs=0,4
         TRES=cpu=8,gres/gpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root Nodes=n2 TRES=gres/gpu:a100=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n2 NodeCnt=1 CoreCnt=8 Features=(null) PartitionName=p Flags=SPEC_NODES
           NodeName=n2 CoreIDs=0-7
         TRES=cpu=16,gres/gpu:a100=1,gres/gpu=1
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root TRES=gres/gpu=6
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=16 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0-7
           NodeName=n2 CoreIDs=0-7
         TRES=cpu=32,gres/gpu=6
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root TRES=cpu=5,node=2,license/cad=2
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=5 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0-1,4-5
           NodeName=n2 CoreIDs=0
         TRES=cpu=10,license/cad=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=cad:2 State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root CoreCnt=9
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n[1-2] NodeCnt=2 CoreCnt=9 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0-7
           NodeName=n2 CoreIDs=0
         TRES=cpu=18
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root TRES=gres/gpu=2,cpu=3
    stdout: 'Reservation created: a'
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=3 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0,4-5
         TRES=cpu=6,gres/gpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: sbatch -w n1 --gres=gpu:2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --reservation=a --gres=gpu:1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --reservation=a --gres=gpu:2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 4s
  - run: sbatch -w n1 --gres=gpu:1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      1 RUNNING None (null) p n1
      2 RUNNING None a p n1
      3 PENDING Resources a p
      4 PENDING Resources (null) p
  - run: scontrol -d show job 1
    contains: 'Nodes=n1 CPU_IDs=2-3 Mem=0 GRES=gpu:a100:2(IDX:2-3)'
  - run: scontrol -d show job 2
    contains: 'Nodes=n1 CPU_IDs=0-1 Mem=0 GRES=gpu:a100:1(IDX:0)'
