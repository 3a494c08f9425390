name: What each order does to a cloud node that is off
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
    SuspendTimeout=8
    NodeName=n[1-7] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-7]: {boot: 3s}
steps:
  - run: scontrol update NodeName=n1 State=RESUME
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n1 State=UNDRAIN
  - run: scontrol update NodeName=n[2-4] State=DRAIN Reason=fan
  - run: scontrol update NodeName=n[5-7] State=DOWN Reason=dead
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down+not_responding none
      n2 idle+cloud+drain+powered_down fan
      n3 idle+cloud+drain+powered_down fan
      n4 idle+cloud+drain+powered_down fan
      n5 down+cloud+powered_down dead
      n6 down+cloud+powered_down dead
      n7 down+cloud+powered_down dead
  - run: scontrol update NodeName=n[2,5] State=RESUME
  - run: scontrol update NodeName=n[3,6] State=POWER_UP
  - run: scontrol update NodeName=n[4,7] State=POWER_DOWN
  - await: {node: n7, has: [POWERING_DOWN]}
  - await: {node: n7, has: [POWERED_DOWN]}
  - advance: 3s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down+not_responding none
      n2 idle+cloud+powered_down+not_responding none
      n3 idle+cloud+drain fan
      n4 idle+cloud+powered_down fan
      n5 idle+cloud+powered_down+not_responding none
      n6 down+cloud dead
      n7 down+cloud+powered_down dead
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 idle~
      n2 idle~
      n3 drain
      n4 idle~
      n5 idle~
      n6 down
      n7 down~
  - run: sbatch -w n2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING}
  - run: scontrol update NodeName=n7 State=IDLE
  - run: scontrol update NodeName=n1 State=POWER_DOWN_ASAP
  - run: scontrol update NodeName=n5 State=POWER_DOWN_FORCE Reason=gone
  - advance: 15s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down POWER_DOWN_ASAP
      n2 allocated+cloud none
      n3 idle+cloud+drain fan
      n4 idle+cloud+powered_down fan
      n5 idle+cloud+powered_down gone
      n6 down+cloud dead
      n7 idle+cloud+powered_down none
