name: SuspendExcNodes, SuspendExcParts and SuspendExcStates keep idle nodes up, but not against a request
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
    SuspendTimeout=60
    SuspendRate=0
    SuspendExcNodes=n1
    SuspendExcParts=keep
    SuspendExcStates=DOWN,DRAIN
    NodeName=n[1-5] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=keep Nodes=n2
nodes:
  n[1-5]: {boot: 2s}
steps:
  - run: scontrol power up ALL
  - await: {log: Node n5 now responding}
  - advance: 2s
  - run: scontrol update NodeName=n3 State=DOWN Reason=dead
  - run: scontrol update NodeName=n4 State=DRAIN Reason=fan
  - await: {node: n5, has: [POWERING_DOWN]}
  - advance: 6s
  - run: sinfo -h -N -p p -o '%N %t'
    stdout: |
      n1 idle
      n2 idle
      n3 down
      n4 drain
      n5 idle%
  - run: scontrol power down n[1-4]
  - await: {node: n4, has: [POWERING_DOWN]}
  - run: "sinfo -h -N -p p -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powering_down none
      n2 idle+cloud+powering_down none
      n3 down+cloud+powering_down dead
      n4 idle+cloud+powering_down fan
      n5 idle+cloud+powering_down none
