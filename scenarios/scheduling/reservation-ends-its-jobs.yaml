name: When a reservation is over its running jobs time out, and its waiting ones are held
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=brief StartTime=now EndTime=now+15 Nodes=n1 Users=root
    stdout: 'Reservation created: brief'
  - run: sbatch -t 10 --reservation=brief --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -t 10 --reservation=brief --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Resources
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 TIMEOUT
      2 RESV_DEL_HOLD
    after: 8s
    within: 80s
  - run: squeue -h -t all -S i -o '%i %r %Q %v'
    stdout: |
      1 TimeLimit 1 (null)
      2 Reservation brief was deleted 0 (null)
  - run: scontrol show reservation
    stdout: No reservations in the system
  - run: scontrol release 2
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 TIMEOUT
      2 RUNNING
    within: 20s
