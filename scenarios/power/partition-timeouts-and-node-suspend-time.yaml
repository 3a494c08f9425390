name: A partition's timeouts replace the global ones, a silent partition takes no part, and a node's own SuspendTime beats all
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    ResumeFailProgram=/opt/cloud/fail
    SuspendRate=0
    SuspendTimeout=100
    ResumeTimeout=100
    NodeName=n[1-4] State=CLOUD
    NodeName=n5 State=CLOUD SuspendTime=5
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=quick Nodes=n[1-2] SuspendTime=5 SuspendTimeout=5 ResumeTimeout=15
    PartitionName=ever Nodes=n[3,5] SuspendTime=INFINITE
nodes:
  n[1,3-5]: {boot: 2s}
  n2: {boot: never}
steps:
  - run: scontrol power up ALL
  - await: {node: n1, state: IDLE+CLOUD}
  - await: {node: n1, has: [POWERED_DOWN]}
    after: 8s
  - await: {log: "node n2 not resumed by ResumeTimeout(15)"}
  - advance: 4s
  - run: sinfo -h -N -p p -o '%N %t'
    stdout: |
      n1 idle~
      n2 down~
      n3 idle
      n4 idle
      n5 idle%
  - expect: {program: ResumeFailProgram, calls: [n2]}
