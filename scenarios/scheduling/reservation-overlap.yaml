name: Only MAINT and OVERLAP reservations may share nodes, and only IGNORE_JOBS takes busy ones
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-4] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=30 Nodes=n[1-2] Users=user1
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=30 Nodes=n[1-2] Users=user1 Flags=IGNORE_JOBS
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=30 Nodes=n[2-3] Users=user2
    stderr: 'Error creating the reservation: Requested reservation overlaps with another reservation'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=30 Nodes=n[2-3] Users=user2 Flags=OVERLAP
    stdout: 'Reservation created: b'
  - run: scontrol create reservation ReservationName=c StartTime=now+23hours Duration=120 Nodes=n4 Users=root
    stdout: 'Reservation created: c'
  - run: scontrol create reservation ReservationName=d StartTime=now Duration=30 Nodes=n4 Users=root Flags=DAILY
    stderr: 'Error creating the reservation: Requested reservation overlaps with another reservation'
    exit: 1
  - run: sbatch -t 5 --reservation=a --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 5 --reservation=b --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 3
  - advance: 7s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Resources
      3 RUNNING None n2
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      n1 allocated
      n2 allocated
      n3 reserved
      n4 idle
