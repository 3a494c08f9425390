name: A snapshot's reservation keeps its cores, GPUs, licenses and flags
description: They survive a restart too, and why names the reservation that keeps a job waiting.
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    Licenses=cad:4
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=gres/gpu
    NodeName=n1 Sockets=1 CoresPerSocket=4 Gres=gpu:2 Feature=big
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
  state/reservations: |
    ReservationName=part StartTime=2026-01-01T00:00:00 EndTime=2026-01-01T05:00:00 Duration=05:00:00
       Nodes=n1 NodeCnt=1 CoreCnt=2 Features=big PartitionName=p Flags=PURGE_COMP=02:00:00,USER_DELETE
         NodeName=n1 CoreIDs=0,2
       TRES=cpu=2,gres/gpu=1
       AllowedPartitions=p QOS=normal
       Users=user1 Groups=(null) Accounts=(null) Licenses=cad:3 State=ACTIVE BurstBuffer=(null)
       MaxStartDelay=00:05:00
steps:
  - restart: controller
  - run: scontrol show reservation part
    stdout: |
      ReservationName=part StartTime=2026-01-01T00:00:00 EndTime=2026-01-01T05:00:00 Duration=05:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=2 Features=big PartitionName=p Flags=PURGE_COMP=02:00:00,USER_DELETE
           NodeName=n1 CoreIDs=0,2
         TRES=cpu=2,gres/gpu=1
         AllowedPartitions=p QOS=normal
         Users=user1 Groups=(null) Accounts=(null) Licenses=cad:3 State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=00:05:00
  - run: sbatch -L cad:2 -t 60 --wrap 'sleep infinity'
  - run: sbatch --gres=gpu:1 -t 60 --wrap 'sleep infinity'
  - run: sbatch --gres=gpu:1 -t 60 --wrap 'sleep infinity'
  - run: sbatch --reservation=part --gres=gpu:1 -c 2 -L cad:3 -t 60 --wrap 'sleep infinity'
    user: user1
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 PENDING Licenses
      2 RUNNING None
      3 PENDING Resources
      4 RUNNING None
  - run: scontrol -d show job 4
    contains: CPU_IDs=0,2
  - run: why job 3
    contains: Reservation part has cores or GRES of n1
