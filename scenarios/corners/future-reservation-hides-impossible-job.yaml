name: A job for a reservation that has not begun is accepted, even if no nodes could ever hold it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-2] CPUs=8 RealMemory=64000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=later Users=root StartTime=now+45minutes Duration=60 Nodes=n1
    stdout: 'Reservation created: later'
  - run: sbatch -t 5 --reservation=later -N2 -x n2 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -t 5 --reservation=later --mem=99000 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%r'
    stdout: |
      1|PENDING|Reservation
      2|PENDING|Reservation
