name: A reservation for groups admits their members, and cannot also name users
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: scontrol create reservation ReservationName=r StartTime=now Duration=60 Nodes=ALL Groups=user1
    stdout: 'Reservation created: r'
  - run: scontrol show reservation
    stdout: |
      ReservationName=r StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=4 Features=(null) PartitionName=(null) Flags=SPEC_NODES,ALL_NODES
         TRES=cpu=4
         AllowedPartitions=(null) QOS=(null)
         Users=(null) Groups=user1 Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: sbatch --reservation=r -H --wrap true
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch --reservation=r -H --wrap true
    user: user2
    stderr: 'sbatch: error: Batch job submission failed: Access denied to requested reservation'
    exit: 1
  - run: scontrol update ReservationName=r Groups+=user2
    stdout: Reservation updated.
  - run: sbatch --reservation=r -H --wrap true
    user: user2
    stdout: Submitted batch job 3
  - run: scontrol update ReservationName=r Users=user3
    stderr: "slurm_update error: Reservations can't have users and groups specified, only one or the other"
    exit: 1
  - run: scontrol create reservation StartTime=now+2hours Duration=60 Nodes=ALL Groups=user1 Users=user2
    stderr: 'scontrol: error: Users and Groups are mutually exclusive.  You can have one or the other, but not both.  No reservation created.'
    exit: 1
  - run: scontrol create reservation StartTime=now+4hours Duration=60 Nodes=ALL Groups=user1
    stdout: 'Reservation created: user1_2'
