name: ResumeTimeout clears DRAIN and a pending POWER_DOWN, joins the reasons, and calls no SuspendProgram
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=5
    ResumeTimeout=12
    NodeName=n[1-3] CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-3]: {boot: never}
steps:
  - run: scontrol power up ALL
  - await: {node: n3, has: [POWERING_UP]}
  - run: scontrol update NodeName=n1 State=DRAIN Reason=fan
  - run: scontrol update NodeName=n2 State=POWER_DOWN
  - run: scontrol update NodeName=n3 State=POWER_DOWN_ASAP
  - await: {node: n3, has: [DOWN]}
  - advance: 12s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+cloud+powered_down fan : ResumeTimeout reached
      n2 down+cloud+powered_down ResumeTimeout reached
      n3 down+cloud+powered_down POWER_DOWN_ASAP : ResumeTimeout reached
  - expect: {program: SuspendProgram, calls: []}
