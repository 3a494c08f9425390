name: ResvProlog and ResvEpilog run once at the start and the end of a reservation, with its name
description: A restart in between runs neither again, and a deleted reservation has no epilog. This is as the manual says.
files:
  slurm.conf: |
    SelectType=select/cons_tres
    ResvProlog=/etc/slurm/resv-prolog
    ResvEpilog=/etc/slurm/resv-epilog
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
programs:
  ResvProlog: sbatch --hold -J "begin-$1" --wrap true
  ResvEpilog: sbatch --hold -J "end-$1" --wrap true
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now+60 Duration=5 Nodes=n1 Users=user1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=5 Nodes=n2 Users=user1
  - advance: 2m
  - run: scontrol delete ReservationName=b
  - restart: controller
  - advance: 10m
  - run: squeue -h -S i -o %j
    stdout: |
      begin-b
      begin-a
      end-a
