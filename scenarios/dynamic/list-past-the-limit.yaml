name: A list that passes MaxNodeCount leaves its first nodes behind, in no partition until the next deletion or creation
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=2
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create NodeName=d[1-3] State=CLOUD
    stderr: |
      scontrol: error: Unable to add node, node table is full (d3)
      Error creating node(s): Unable to add node, node table is full
    exit: 1
  - expect: {node: d2, state: IDLE+CLOUD+DYNAMIC_NORM+POWERED_DOWN}
  - run: sinfo -h -o '%R %D'
    stdout: p 0
  - run: scontrol delete NodeName=d1
  - run: sinfo -h -o '%R %D %N'
    stdout: p 1 d2
