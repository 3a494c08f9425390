name: Other jobs avoid reserved nodes if their limit reaches into the reservation
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=later StartTime=now+30minutes Duration=60 Nodes=n1 Accounts=lab
    stdout: 'Reservation created: later'
  - run: sbatch -t 60 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -t 60 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n2
      2 PENDING Resources
  - run: scancel 2
  - run: sbatch -t 20 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -t 5 --reservation=later --wrap 'sleep infinity'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Access denied to requested reservation'
    exit: 1
  - run: sbatch -t 5 --reservation=later -A lab --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 5
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n2
      2 CANCELLED Resources
      3 RUNNING None n1
      5 PENDING Reservation
  - run: scontrol delete ReservationName=later
    stderr: 'delete_reservation ReservationName=later: Requested reservation is in use'
    exit: 1
