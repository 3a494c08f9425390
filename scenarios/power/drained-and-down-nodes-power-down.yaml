name: DRAIN and DOWN survive a power-down, and such nodes are not resumed for jobs
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=10
    SuspendTimeout=3
    SchedulerParameters=sched_interval=3
    NodeName=n[1-2] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boot: 3s}
steps:
  - run: scontrol power up ALL
  - await: sinfo -h -N -o '%N %t'
    stdout: |
      n1 idle
      n2 idle
  - run: scontrol update NodeName=n1 State=DRAIN Reason=fan
  - run: scontrol update NodeName=n2 State=DOWN Reason=dead
  - await: sinfo -h -N -o '%N %T %E'
    stdout: |
      n1 drained~ fan
      n2 down~ dead
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - advance: 8s
  - run: squeue -h -o '%T %r'
    stdout: PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
  - expect: {program: ResumeProgram, calls: ["n[1-2]"]}
  - run: scontrol update NodeName=n2 State=IDLE
  - await: {job: 1, state: CONFIGURING, nodes: n2}
