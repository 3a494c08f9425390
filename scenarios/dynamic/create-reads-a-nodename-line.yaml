name: scontrol create reads a NodeName line as slurm.conf would, with its defaults
description: A reconfigure keeps the features that scontrol gave a dynamic node, but not the weight. scontrol delete takes a NodeSet.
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
    NodeName=DEFAULT RealMemory=5000 Weight=3
    NodeName=fix1
    NodeSet=pods Feature=pod
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=mixed Nodes=fix1,pods
nodes:
  pod1: {slurmd: -Z --conf Feature=pod, memory: 7000}
steps:
  - run: scontrol create NodeName=d1 State=FUTURE
  - run: scontrol create NodeName=d2 State=FUTURE Colour=red
    stderr: |
      scontrol: error: Failed to parse nodeline 'NodeName=d2 State=FUTURE Colour=red[..]'
      Error creating node(s): Unspecified error
    exit: 1
  - run: scontrol create NodeName=d3 State=FUTURE CPUs=many
    stderr: |
      scontrol: error: Failed to parse nodeline 'NodeName=d3 State=FUTURE CPUs=many[..]'
      Error creating node(s): Unspecified error
    exit: 1
  - run: scontrol create NodeName=d4 State=SLEEPY
    stderr: |
      scontrol: error: Only State=FUTURE, CLOUD, or EXTERNAL allowed for nodes created by scontrol
      Error creating node(s): Invalid node state specified
    exit: 1
  - run: scontrol create NodeName=d5 State=FUTURE Gres=fpga:2
  - run: scontrol create State=FUTURE NodeName=d6
    stderr: |
      scontrol: error: Failed to parse nodeline 'State=FUTURE NodeName=d6'
      Error creating node(s): Unspecified error
    exit: 1
  - start: pod1
  - advance: 5s
  - run: sinfo -h -N --future -o '%N %R %m %w %G'
    stdout: |
      d1 p 5000 3 (null)
      d5 p 5000 3 (null)
      fix1 p 5000 3 (null)
      fix1 mixed 5000 3 (null)
      pod1 p 7000 3 (null)
      pod1 mixed 7000 3 (null)
  - run: scontrol update NodeName=d1 Weight=9 AvailableFeatures=pod
  - run: scontrol reconfigure
  - advance: 5s
  - run: sinfo -h -N --future -o '%N %R %m %w %G'
    stdout: |
      d1 p 5000 3 (null)
      d1 mixed 5000 3 (null)
      d5 p 5000 3 (null)
      fix1 p 5000 3 (null)
      fix1 mixed 5000 3 (null)
      pod1 p 7000 3 (null)
      pod1 mixed 7000 3 (null)
  - run: sinfo -h -N -t dynamic_norm -p p -o %N
    stdout: pod1
  - run: scontrol delete NodeName=pods
  - run: scontrol delete NodeName=pods
    stderr: 'delete_node NodeName=pods: Invalid node name specified'
    exit: 1
  - run: scontrol delete NodeName=fix1,nosuch
    stderr: |
      scontrol: error: failed to delete nodes fix1,nosuch
      delete_node NodeName=fix1,nosuch: AuthType change requires restart of all Slurm daemons and commands to take effect
    exit: 1
  - run: sinfo -h -N --future -o '%N %R'
    stdout: |
      d5 p
      fix1 p
      fix1 mixed
