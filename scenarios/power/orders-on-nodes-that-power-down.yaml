name: What each order does to a node that is powering down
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
    SuspendTimeout=20
    SuspendRate=0
    NodeName=n[1-9] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-9]: {boot: 2s}
steps:
  - run: scontrol power down ALL
  - await: {node: n9, has: [POWERING_DOWN]}
  - run: scontrol update NodeName=n1 State=IDLE
  - run: scontrol update NodeName=n[2-3] State=DRAIN Reason=fan
  - run: scontrol update NodeName=n3 State=UNDRAIN
  - run: scontrol update NodeName=n[4-5] State=DOWN Reason=dead
  - run: scontrol update NodeName=n5 State=RESUME
  - run: scontrol update NodeName=n6 State=POWER_UP
  - run: scontrol update NodeName=n7 State=POWER_DOWN_ASAP
  - run: scontrol update NodeName=n8 State=POWER_DOWN_FORCE Reason=now
  - start: n9
  - advance: 7s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powering_down none
      n2 idle+cloud+drain+powering_down fan
      n3 idle+cloud+not_responding+powering_down none
      n4 down+cloud+powering_down dead
      n5 idle+cloud+powered_down+not_responding none
      n6 idle+cloud+powering_down none
      n7 idle+cloud+powering_down none
      n8 idle+cloud+powering_down now
      n9 idle+cloud+powering_down none
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 idle%
      n2 drain%
      n3 idle%
      n4 down%
      n5 idle~
      n6 idle%
      n7 idle%
      n8 idle%
      n9 idle%
  - advance: 27s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down none
      n2 idle+cloud+drain+powered_down fan
      n3 idle+cloud+powered_down+not_responding none
      n4 down+cloud+powered_down dead
      n5 idle+cloud+powered_down+not_responding none
      n6 idle+cloud+powered_down none
      n7 idle+cloud+powered_down none
      n8 idle+cloud+powered_down now
      n9 idle+cloud+powered_down none
