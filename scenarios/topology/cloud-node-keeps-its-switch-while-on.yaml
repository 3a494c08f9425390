name: A cloud node stays where scontrol has put it across a restart, until it is powered down
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    SuspendTimeout=5
    ResumeTimeout=120
    SlurmctldParameters=power_save_interval=1
    NodeName=c[1-4] CPUs=2 State=CLOUD
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=off Nodes=c[1-4]
    SwitchName=top Switches=off
nodes:
  c[1-4]: {boot: 3s}
steps:
  - run: scontrol update NodeName=c1 State=POWER_UP
  - await: sinfo -h -n c1 -o %t
    stdout: idle
    within: 60s
  - run: scontrol update NodeName=c1 Topology=default:top:rack7
  - run: scontrol show topology
    stdout: |
      SwitchName=off Level=0 LinkSpeed=1 Nodes=c[2-4]
      SwitchName=top Level=1 LinkSpeed=1 Nodes=c[1-4] Switches=off,rack7
      SwitchName=rack7 Level=0 LinkSpeed=0 Nodes=c1
  - restart: controller
  - run: scontrol show topology
    stdout: |
      SwitchName=off Level=0 LinkSpeed=1 Nodes=c[2-4]
      SwitchName=top Level=1 LinkSpeed=1 Nodes=c[1-4] Switches=off,rack7
      SwitchName=rack7 Level=0 LinkSpeed=0 Nodes=c1
  - run: scontrol update NodeName=c1 State=POWER_DOWN
  - await: sinfo -h -n c1 -o %t
    stdout: idle~
    within: 60s
  - run: scontrol show topology
    stdout: |
      SwitchName=off Level=0 LinkSpeed=1 Nodes=c[1-4]
      SwitchName=top Level=1 LinkSpeed=1 Nodes=c[1-4] Switches=off,rack7
      SwitchName=rack7 Level=0 LinkSpeed=0 Nodes=
