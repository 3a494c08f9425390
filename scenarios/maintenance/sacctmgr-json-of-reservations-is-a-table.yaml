name: sacctmgr lists reservations and resources as tables, also with --json
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root Nodes=n1
    stdout: 'Reservation created: a'
  - run: sacctmgr -i -Q add resource name=nas cluster=cluster count=100 allowed=50 server=flex type=license
    stdout: |2
       Adding Resource(s)
        nas@flex
         Cluster - cluster	50
       Settings
        Name           = nas
        Server         = flex
        Description    = nas
        Count          = 100
        Type           = License
  - advance: 6s
  - run: sacctmgr --json show reservation
    stdout: |2
         Cluster            Name                           TRES           TimeStart             TimeEnd UnusedWall
      ---------- --------------- ------------------------------ ------------------- ------------------- ----------
         cluster               a                          cpu=2 [..] [..]   0.000000
  - run: sacctmgr --json show resource
    stdout: |2
            Name     Server     Type  Count LastConsumed Allocated ServerType                Flags
      ---------- ---------- -------- ------ ------------ --------- ---------- --------------------
             nas       flex  License    100            0        50
  - run: sacctmgr --yaml show resource
    stdout: |2
            Name     Server     Type  Count LastConsumed Allocated ServerType                Flags
      ---------- ---------- -------- ------ ------------ --------- ---------- --------------------
             nas       flex  License    100            0        50
