name: A reconfigure applies a new SuspendTime to nodes that are idle already, and repeats no program call
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=600
    SuspendTimeout=90
    ResumeTimeout=40
    NodeName=n[1-5] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boot: 2s}
  n3: {boot: never}
steps:
  - run: scontrol power up n[1-3]
  - await: {node: n2, state: IDLE+CLOUD}
  - run: scontrol update NodeName=n2 State=DRAIN Reason=fan
  - run: scontrol power down n4
  - advance: 20s
  - write: slurm.conf
    text: |
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      ResumeProgram=/opt/cloud/resume
      SuspendProgram=/opt/cloud/suspend
      SlurmctldParameters=power_save_interval=2
      SuspendTime=15
      SuspendTimeout=90
      ResumeTimeout=40
      NodeName=n[1-5] State=CLOUD
      PartitionName=p Nodes=ALL Default=YES
  - run: scontrol reconfigure
  - await: {node: n2, has: [POWERING_DOWN]}
    within: 12s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powering_down none
      n2 idle+cloud+drain+powering_down fan
      n3 idle+cloud+not_responding+powering_up none
      n4 idle+cloud+powering_down none
      n5 idle+cloud+powered_down none
  - expect: {program: ResumeProgram, calls: ["n[1-3]"]}
  - await: {node: n3, has: [DOWN]}
    within: 25s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powering_down none
      n2 idle+cloud+drain+powering_down fan
      n3 down+cloud+powered_down ResumeTimeout reached
      n4 idle+cloud+powering_down none
      n5 idle+cloud+powered_down none
