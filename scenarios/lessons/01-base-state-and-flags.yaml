name: "Lesson 1: a node's state is a base state and flags"
tags: [lesson]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=local1 CPUs=4
    NodeName=cloud1 CPUs=4 State=CLOUD
    SuspendExcNodes=local1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - say: |
      A node has one base state, such as IDLE, MIXED, ALLOCATED or DOWN, and any number of flags.
      scontrol prints them all. sinfo reduces them to one word and a sign: ~ is POWERED_DOWN.
  - run: sinfo -N -o '%N %t'
    contains: [cloud1 idle~, local1 idle]
  - run: why node cloud1
    contains: IDLE+CLOUD+POWERED_DOWN
  - say: Jobs change the base state. A job on two of four CPUs makes the node MIXED.
  - run: sbatch -n2 --wrap 'sleep 300'
  - await: {node: local1, state: MIXED}
  - say: DRAIN is a flag, so the base state stays. sinfo says drng while a job remains, then drain.
  - run: scontrol update NodeName=local1 State=DRAIN Reason=fan
  - run: why node local1
    contains: MIXED+DRAIN, which sinfo shows as drng
  - advance: 6m
  - run: why node local1
    contains: IDLE+DRAIN, which sinfo shows as drain
  - say: |
      Change and predict: let SuspendTime be 30 seconds, and exempt no node but cloud1.
      Does power saving switch off a drained node? Which flags does local1 end with?
        ctldsim diff --set SuspendTime=30 --set SuspendExcNodes=cloud1 scenarios/lessons/01-base-state-and-flags.yaml
