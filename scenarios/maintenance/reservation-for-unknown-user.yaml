name: A reservation cannot name a user whom the host does not know
slurm: "26.05"
recorded: Slurm 26.05.3
known_difference: A simulation has no user database, so any name is a user
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=user1 NodeCnt=1
    stdout: 'Reservation created: a'
  - run: scontrol update ReservationName=a Users=nosuchuser
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=nosuchuser NodeCnt=1
    stderr: 'Error creating the reservation: Unspecified error'
    exit: 1
