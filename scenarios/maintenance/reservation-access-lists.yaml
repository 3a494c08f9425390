name: AllowedPartitions, lists of reservations and USER_DELETE decide who may use, see and delete one
description: PrivateData hides the others.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    PrivateData=reservations
    NodeName=n[1-4] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=q Nodes=n[3-4]
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 AllowedPartitions=q NodeCnt=1
    stdout: 'Reservation created: a'
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n3 NodeCnt=1 CoreCnt=1 Features=(null) PartitionName=q Flags=
         TRES=cpu=1
         AllowedPartitions=q QOS=(null)
         Users=(null) Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=user1 Nodes=n1 Flags=USER_DELETE
    stdout: 'Reservation created: b'
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Users=user1 Nodes=n2
    stdout: 'Reservation created: c'
  - run: scontrol create reservation ReservationName=d StartTime=now Duration=60 AllowedPartitions=zz NodeCnt=1
    stderr: 'Error creating the reservation: Invalid partition name specified'
    exit: 1
  - run: sinfo -h -T
    user: user2
    stdout: a            ACTIVE  [..]  [..]     01:00:00  n3
  - run: scontrol show reservation b
    user: user2
    stdout: Reservation b not found
    exit: 1
  - run: sbatch --reservation=a -p p -t 5 --wrap 'sleep infinity'
    user: user2
    stderr: |
      sbatch: error: Problem using reservation
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch --reservation=a -t 5 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 2
  - run: sbatch --reservation=a,b -t 5 --wrap 'sleep infinity'
    user: user2
    stderr: 'sbatch: error: Batch job submission failed: Access denied to requested reservation'
    exit: 1
  - run: sbatch --reservation=c,b -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch --reservation=c,b -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch --reservation=c,b -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 6
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      2 RUNNING None a q n3
      4 RUNNING None c,b p n1
      5 RUNNING None c,b p n2
      6 PENDING Resources c,b p
  - run: scontrol update ReservationName=b Users=user2
    stderr: 'slurm_update error: Requested nodes are busy'
    exit: 1
  - run: scontrol update ReservationName=a AllowedPartitions+=p
    stdout: Reservation updated.
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n3 NodeCnt=1 CoreCnt=1 Features=(null) PartitionName=q Flags=
         TRES=cpu=1
         AllowedPartitions=p,q QOS=(null)
         Users=(null) Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scancel -u user1
  - advance: 3s
  - run: scontrol delete ReservationName=b
    user: user2
    stderr: 'delete_reservation ReservationName=b: Invalid user id'
    exit: 1
  - run: scontrol delete ReservationName=c
    user: user1
    stderr: 'delete_reservation ReservationName=c: Invalid user id'
    exit: 1
  - run: scontrol delete ReservationName=b
    user: user1
