name: AutoDetect in the controller's gres.conf bars creating any cloud node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    GresTypes=gpu
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    AutoDetect=nvidia
steps:
  - run: scontrol create NodeName=c1 State=CLOUD
    stderr: |
      scontrol: error: Requested GRES option unsupported by configured SelectType plugin (c1)
      Error creating node(s): Requested GRES option unsupported by configured SelectType plugin
    exit: 1
  - run: scontrol create NodeName=f1 Gres=gpu:2 State=FUTURE
  - run: sinfo -h -N --future -o '%N %G'
    stdout: f1 gpu:2
