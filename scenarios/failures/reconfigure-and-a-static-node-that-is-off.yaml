name: A reconfigure too leaves a static node that is off UNKNOWN, until it is powered up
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
    SuspendTimeout=3
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boot: 3s}
steps:
  - run: scontrol power down n1
  - await: {node: n1, has: [POWERED_DOWN]}
  - run: scontrol reconfigure
  - advance: 8s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown+powered_down none
      n2 idle none
  - run: scontrol power up n1
  - await: {node: n1, state: IDLE}
