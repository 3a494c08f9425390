name: A registration from a node that is off clears its reason, and leaves DRAIN and DOWN
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=15
    SuspendTimeout=60
    ResumeTimeout=6
    NodeName=n[1-4] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 14s}
  n4: {memory: 1, sockets: 1}
steps:
  - run: scontrol power up n1
  - run: scontrol update NodeName=n2 State=DRAIN Reason=fan
  - run: scontrol update NodeName=n3 State=DOWN Reason=dead
  - await: {node: n1, has: [DOWN]}
  - start: n[2-3]
  - await: {node: n1, state: DOWN+CLOUD}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+cloud none
      n2 idle+cloud+drain none
      n3 down+cloud none
      n4 idle+cloud+powered_down none
  - await: {node: n1, has: [POWERING_DOWN]}
    after: 12s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+cloud+powering_down none
      n2 idle+cloud+drain+powering_down none
      n3 down+cloud+powering_down none
      n4 idle+cloud+powered_down none
