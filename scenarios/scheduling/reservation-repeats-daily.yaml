name: A DAILY reservation comes again, also after a restart
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=night StartTime=01:00 Duration=60 Nodes=n1 Users=root Flags=DAILY
  - advance: 1h
  - run: sinfo -h -o %T
    stdout: reserved
  - restart: controller
  - advance: 2h
  - run: sinfo -h -o %T
    stdout: idle
  - run: scontrol show reservation
    contains: StartTime=2026-01-02T01:00:00 EndTime=2026-01-02T02:00:00
  - advance: 22h5s
  - run: sinfo -h -o %T
    stdout: reserved
