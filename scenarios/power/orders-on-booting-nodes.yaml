name: What each order does to a node that is booting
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
    SuspendTimeout=60
    ResumeTimeout=100
    NodeName=n[1-9] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-9]: {boot: 20s}
steps:
  - run: scontrol power up ALL
  - await: {node: n9, has: [POWERING_UP]}
  - run: scontrol update NodeName=n1 State=RESUME
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n1 State=IDLE
  - run: scontrol update NodeName=n[2-3] State=DRAIN Reason=fan
  - run: scontrol update NodeName=n3 State=RESUME
  - run: scontrol update NodeName=n[4-6] State=DOWN Reason=dead
  - run: scontrol update NodeName=n5 State=RESUME
  - run: scontrol update NodeName=n6 State=POWER_DOWN
  - run: scontrol update NodeName=n7 State=POWER_DOWN_ASAP
  - run: scontrol update NodeName=n8 State=POWER_DOWN_FORCE
  - run: scontrol update NodeName=n9 State=POWER_UP
  - advance: 6s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+not_responding+powering_up none
      n2 idle+cloud+drain+not_responding+powering_up fan
      n3 idle+cloud+not_responding+powering_up none
      n4 down+cloud+not_responding+powering_up dead
      n5 idle+cloud+not_responding+powering_up none
      n6 down+cloud+powering_down dead
      n7 idle+cloud+drain+power_down+not_responding+powering_up POWER_DOWN_ASAP
      n8 idle+cloud+powering_down none
      n9 idle+cloud+not_responding+powering_up none
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 idle#
      n2 drain#
      n3 idle#
      n4 down#
      n5 idle#
      n6 down%
      n7 drain#
      n8 idle%
      n9 idle#
  - advance: 28s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud none
      n2 idle+cloud+drain fan
      n3 idle+cloud none
      n4 down+cloud dead
      n5 idle+cloud none
      n6 down+cloud+powering_down dead
      n7 idle+cloud+powering_down POWER_DOWN_ASAP
      n8 idle+cloud+powering_down none
      n9 idle+cloud none
