name: With both programs and no finite SuspendTime, a job does not boot its cloud node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=-1
    NodeName=node1 CPUs=2 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1: {boot: 5s}
steps:
  - run: sbatch --wrap 'sleep 600'
  - advance: 30s
  - run: squeue -h -o %T
    stdout: CONFIGURING
  - expect: {program: ResumeProgram, calls: []}
  - expect: {node: node1, has: [POWERED_DOWN]}
