name: max_powered_nodes counts a node only from its ResumeProgram on, so the jobs of one pass can exceed it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    SlurmctldParameters=max_powered_nodes=2
    NodeName=c[1-4] CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  c[1-4]: {boot: 40s}
steps:
  - run: scontrol update PartitionName=p State=DOWN
  - run: sbatch -a 1-3 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: scontrol update PartitionName=p State=UP
  - await: squeue -h -o %T
    contains: CONFIGURING
    within: 70s
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %N'
    stdout: |
      1_1 CONFIGURING c1
      1_2 CONFIGURING c2
      1_3 CONFIGURING c3
