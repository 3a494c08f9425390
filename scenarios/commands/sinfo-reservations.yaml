name: sinfo -T lists reservations, and widens the name column only under a header
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sinfo -T
    stdout: No reservations in the system
  - run: scontrol create reservation ReservationName=fix Nodes=n1 Users=root StartTime=now Duration=60
    stdout: 'Reservation created: fix'
  - run: scontrol create reservation ReservationName=a-later-reservation Nodes=n2 Users=root StartTime=2037-01-01T00:00:00 Duration=2-0
    stdout: 'Reservation created: a-later-reservation'
  - run: sinfo -T
    stdout: |
      RESV_NAME               STATE           START_TIME             END_TIME     DURATION  NODELIST
      fix                    ACTIVE  [..]  [..]     01:00:00  n1
      a-later-reservation  INACTIVE  [..]  [..]   2-00:00:00  n2
  - run: sinfo -T -h
    stdout: |
      fix          ACTIVE  [..]  [..]     01:00:00  n1
      a-later-reservation  INACTIVE  [..]  [..]   2-00:00:00  n2
