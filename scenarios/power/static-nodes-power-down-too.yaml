name: Nodes that are not CLOUD power down when idle, and a job on them waits for the slowest
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=10
    SuspendTimeout=3
    ResumeTimeout=100
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 2s}
  n2: {boot: 45s}
steps:
  - await: sinfo -h -N -o '%N %t'
    stdout: |
      n1 idle~
      n2 idle~
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+powered_down none
      n2 idle+powered_down none
  - run: sbatch -N2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {node: n1, state: ALLOCATED}
  - advance: 35s
  - expect: {job: 1, state: CONFIGURING}
  - await: {job: 1, state: RUNNING}
