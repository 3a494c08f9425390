name: What ends on a hung machine is reported when it continues
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=600
    SlurmdTimeout=900
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=2 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  n1: {boot: 10s, hang_after: 1m, hang_for: 4m}
steps:
  - run: sbatch --wrap 'sleep 90'
  - run: srun sleep 90
    background: true
  - await: {machine: n1, state: hung}
  - advance: 239s
  - expect: squeue -h -o %T
    stdout: |
      RUNNING
      RUNNING
  - advance: 1s
  - expect: {machine: n1, state: up}
  - await: squeue -h
    stdout: ""
    within: 1s
  - expect: {job: 1, state: COMPLETED}
  - expect: {job: 2, state: COMPLETED}
