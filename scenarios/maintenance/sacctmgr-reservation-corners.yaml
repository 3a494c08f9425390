name: sacctmgr keeps the order of a reservation's TRES, asks before it acts, and changes no reservation
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    GresTypes=gpu
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=license/viz,license/cad,gres/gpu,gres/gpu:a100
    Licenses=cad:4,viz:4
    NodeName=n1 CPUs=4 Gres=gpu:a100:2
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-1]
steps:
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root TRES=gres/gpu:a100=1 Licenses=cad:1,viz:2
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=4 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0-3
         TRES=cpu=4,gres/gpu:a100=1,gres/gpu=1,license/cad=1,license/viz=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=cad:1;viz:2 State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - advance: 6s
  - run: sacctmgr -n -P show reservation format=TRES
    stdout: cpu=4,gres/gpu:a100=1,gres/gpu=1,license/cad=1,license/viz=2
  - run: sacctmgr -n -P show reservation nodes=n1 cluster=cluster format=Name
    stdout: b
  - run: sacctmgr -i -n -P show reservation nodes=n1 format=Name
    stdout: b
  - run: sacctmgr add account lab
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
      Would you like to commit changes? (You have 30 seconds to decide)
      (N/y):
      error: Inappropriate ioctl for device
       Changes Discarded
  - run: sacctmgr modify reservation x
    stderr: |
      No valid entity in modify command
      Input line must include "Account", "Cluster", "Federation", "Job", "QOS", "Resource" or "User"
    exit: 1
  - run: sacctmgr del reservation x
    stderr: |
      No valid entity in delete command
      Input line must include "Account", "Cluster", "Coordinator", "Federation", "QOS", "Resource", or "User"
    exit: 1
  - run: sacctmgr create tres x
    stderr: |
      No valid entity in add command
      Input line must include "Account", "Cluster", "Coordinator", "Federation", "QOS", "Resource", or "User"
    exit: 1
