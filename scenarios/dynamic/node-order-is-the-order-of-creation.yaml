name: Jobs take dynamic nodes in the order of their creation, and a new node takes the place of a deleted one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-9]: {boot: 10m}
steps:
  - run: scontrol create NodeName=n7 State=CLOUD
  - run: scontrol create NodeName=n5 State=CLOUD
  - run: scontrol create NodeName=n3 State=CLOUD
  - run: scontrol create NodeName=n1 State=CLOUD
  - run: scontrol delete NodeName=n5
  - run: scontrol create NodeName=n9 State=CLOUD
  - expect: {program: SuspendProgram, calls: []}
  - run: sinfo -h -N -o %N
    stdout: |
      n1
      n3
      n7
      n9
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 5s
  - restart: controller
  - advance: 3s
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 5s
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 CONFIGURING None n7
      2 CONFIGURING None n9
      3 CONFIGURING None n3
