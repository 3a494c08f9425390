name: scontrol changes which nodes, partitions and states are never powered down
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/bin/true
    SuspendProgram=/bin/true
    SuspendTime=600
    SuspendExcNodes=n1
    NodeName=n[1-4] CPUs=1
    PartitionName=a Nodes=ALL Default=YES
    PartitionName=b Nodes=n4
steps:
  - run: scontrol update SuspendExcNodes+=n[2-3]
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = n[1-3]
      SuspendExcParts         = (null)
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcNodes-=n1
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = n[2-3]
      SuspendExcParts         = (null)
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcNodes=n[1-3]:2
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = n[1-3]:2
      SuspendExcParts         = (null)
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcNodes+=n4
    user: root
    stderr: |
      scontrol: error: SuspendExcNodes may have ':' in it. Append and remove are not supported in this case. Please use direct assignment instead.
      slurm_update error: Invalid node name specified
    exit: 1
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = n[1-3]:2
      SuspendExcParts         = (null)
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcNodes=n9
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = n9
      SuspendExcParts         = (null)
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcNodes=
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = (null)
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcParts=a
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = a
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcParts+=b
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = a,b
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcParts-=a
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = b
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcParts=zz
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = zz
      SuspendExcStates        = (null)
  - run: scontrol update SuspendExcStates=down
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = zz
      SuspendExcStates        = down
  - run: scontrol update SuspendExcStates+=drain,cloud
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = zz
      SuspendExcStates        = cloud,down,drain
  - run: scontrol update SuspendExcStates-=down
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = zz
      SuspendExcStates        = cloud,drain
  - run: scontrol update SuspendExcStates=odd
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = (null)
      SuspendExcParts         = zz
      SuspendExcStates        = odd
  - run: scontrol update SuspendExcNodes=n1 SuspendExcParts=a
    user: root
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = a
      SuspendExcParts         = zz
      SuspendExcStates        = odd
  - run: scontrol update SuspendExcNodes=n2
  - run: scontrol reconfigure
    user: root
  - advance: 3s
  - run: salloc -Q sh -c 'scontrol show config | grep SuspendExc'
    stdout: |
      SuspendExcNodes         = n1
      SuspendExcParts         = (null)
      SuspendExcStates        = (null)
