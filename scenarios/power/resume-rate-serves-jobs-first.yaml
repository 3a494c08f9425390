name: A node that ResumeRate holds back stays off, and jobs spend tokens before requests do
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeRate=6
    ResumeTimeout=200
    NodeName=n[1-4] CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-4]: {boot: never}
steps:
  - advance: 11s
  - run: scontrol power up n[1-2]
  - await: {node: n1, has: [POWERING_UP]}
  - run: sbatch -w n[3-4] --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING}
  - await: {program: ResumeProgram, calls: [n1, n3, n4, n2]}
