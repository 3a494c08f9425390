name: A reservation holds nodes that are off without booting them, until a job names it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=c[1-3] CPUs=2 State=CLOUD
    PartitionName=main Nodes=ALL Default=YES
nodes:
  c[1-3]:
    boot: 15s
steps:
  - run: scontrol create reservation ReservationName=class StartTime=now Duration=60 NodeCnt=2 Users=user1
    stdout: 'Reservation created: class'
  - advance: 7s
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      c1 idle~
      c2 idle~
      c3 idle~
  - run: sbatch -t 5 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 1
  - run: sbatch -t 5 --reservation=class --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 CONFIGURING None c3
      2 CONFIGURING None c1
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 RUNNING
    within: 90s
