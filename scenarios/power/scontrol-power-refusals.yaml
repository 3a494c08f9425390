name: scontrol power takes NodeSets, and refuses unknown nodes and ordinary users
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n[1-4] State=CLOUD
    NodeSet=pair Nodes=n[2-3]
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-4]: {boot: 3s}
steps:
  - run: scontrol power up n9
    stderr: scontrol_power_nodes error:Invalid node name specified
    exit: 1
  - run: scontrol power up n1
    user: user1
    stderr: scontrol_power_nodes error:Invalid user id
    exit: 1
  - run: scontrol update NodeName=n1 State=POWER_UP
    user: user1
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol power up pair
  - await: {program: ResumeProgram, calls: ["n[2-3]"]}
  - await: {node: n3, state: IDLE+CLOUD}
  - run: scontrol update NodeName=n2 State=RESUME
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol power down asap n2 Reason=cost
  - run: scontrol power down force n3 Reason=now
  - await: {node: n3, has: [POWERING_DOWN]}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down none
      n2 idle+cloud+powering_down cost
      n3 idle+cloud+powering_down now
      n4 idle+cloud+powered_down none
  - run: scontrol power up force n3
  - run: scontrol power up n[1,9]
    stderr: scontrol_power_nodes error:Invalid node name specified
    exit: 1
  - advance: 15s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud none
      n2 idle+cloud+powering_down cost
      n3 idle+cloud none
      n4 idle+cloud+powered_down none
