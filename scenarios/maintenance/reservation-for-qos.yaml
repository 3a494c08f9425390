name: A reservation may be for a QOS or an account, and sacctmgr lists it
description: A job of another QOS is refused.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,qos
    NodeName=n[1-4] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos high
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
  - run: sacctmgr -i add account lab
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
  - run: sacctmgr -i add user user1 account=lab qos=normal,high
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
       Non Default Settings
        QOS           = high,normal
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 QOS=none NodeCnt=1
    stderr: 'Error creating the reservation: Invalid qos specification'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Accounts=none NodeCnt=1
    stderr: 'Error creating the reservation: Invalid account or account/partition combination specified'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user2 NodeCnt=1
    stderr: 'Error creating the reservation: Invalid account or account/partition combination specified'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 QOS=high NodeCnt=1
    stdout: 'Reservation created: a'
  - run: sbatch --reservation=a -t 5 --wrap 'sleep infinity'
    user: user1
    stderr: |
      sbatch: error: Problem using reservation
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch --reservation=a -q high -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch --reservation=a -q high -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - advance: 4s
  - run: scontrol update ReservationName=a QOS=normal
    stdout: Reservation updated.
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      2 RUNNING None a p n1
      3 PENDING Reservation a p
  - run: scontrol update ReservationName=a QOS-=normal
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=2031-01-03T10:00:00 Duration=60 Accounts=lab Users=user1 Nodes=n[3-4] Flags=DAILY Comment=hi
    stdout: 'Reservation created: b'
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Accounts=-lab Nodes=n2
    stdout: 'Reservation created: c'
  - advance: 3s
  - run: scontrol update ReservationName=c Comment=x
    stdout: Reservation updated.
  - advance: 3s
  - run: scontrol delete ReservationName=c
  - advance: 6s
  - run: sacctmgr -P show reservation format=Cluster,Name,TRES,NodeName,Flags,ID,Assoc,Comment,Unused
    stdout: |
      Cluster|Name|TRES|NodeName|Flags|ID|Assocs|Comment|UnusedWall
      cluster|a|cpu=1|n1||2|||0.000000
      cluster|c|cpu=1|n2|SPEC_NODES|4|||0.000000
      cluster|c|cpu=1|n2|SPEC_NODES|4||x|0.000000
      cluster|b|cpu=2|n[3-4]|DAILY,SPEC_NODES|3|4|hi|0.000000
  - run: sacctmgr -P show reservation start=2031-01-01 end=2031-02-01 format=Name,Start,End,NodeName,Flags,ID,Assoc,Comment
    stdout: |
      Name|TimeStart|TimeEnd|NodeName|Flags|ID|Assocs|Comment
      b|[..]|[..]|n[3-4]|DAILY,SPEC_NODES|3|4|hi
  - run: sacctmgr show reservation name=b start=2031-01-01 end=2031-02-01 format=Name,Start,End,NodeName,Flags,ID,Assoc,Comment
    stdout: |2
            Name           TimeStart             TimeEnd NodeName                       Flags     ID     Assocs              Comment
      ---------- ------------------- ------------------- --------------- -------------------- ------ ---------- --------------------
               b [..] [..] n[3-4]              DAILY,SPEC_NODES      3          4                   hi
  - run: sacctmgr -P show reservation names=c format=Name,ID
    stdout: |
      Name|ID
      c|4
      c|4
  - run: sacctmgr -P show reservation nodes=n1 format=Name,ID
    stdout: |
      If requesting nodes you must also request the cluster.
      Would you like to use the local cluster of 'cluster'? (You have 30 seconds to decide)
      (N/y):
      error: Inappropriate ioctl for device
    exit: 1
  - run: sacctmgr -P show reservation ids=1 format=Name,ID
    stdout: Name|ID
  - run: sacctmgr -P show reservation foo=1
    stderr: |2
       Unknown condition: foo=1
       Use keyword 'set' to modify value
    exit: 1
  - run: sacctmgr add reservation x
    stderr: |
      No valid entity in add command
      Input line must include "Account", "Cluster", "Coordinator", "Federation", "QOS", "Resource", or "User"
    exit: 1
