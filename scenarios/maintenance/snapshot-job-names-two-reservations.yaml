name: A snapshot's waiting job keeps all the reservations that it names
description: The first has not begun, so the job starts in the second.
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
  state/reservations: |
    ReservationName=later StartTime=2026-01-02T00:00:00 EndTime=2026-01-02T05:00:00 Duration=05:00:00
       Nodes=n1 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=p Flags=
       Users=ann Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE
       MaxStartDelay=(null)
    ReservationName=today StartTime=2026-01-01T00:00:00 EndTime=2026-01-01T05:00:00 Duration=05:00:00
       Nodes=n2 NodeCnt=1 CoreCnt=2 Features=(null) PartitionName=p Flags=
       Users=ann Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE
       MaxStartDelay=(null)
  state/jobs: |
    JobId=7 JobName=a
       UserId=ann(1500) GroupId=ann(1500) MCS_label=N/A
       Priority=1 JobState=PENDING Reason=Reservation TimeLimit=01:00:00
       SubmitTime=2026-01-01T00:00:00 Partition=p NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1
       Reservation=later,today
       StdOut=/dev/null
steps:
  - await: {job: 7, state: RUNNING, nodes: n2}
    within: 1m
