name: An all-or-nothing launch refuses only the job that does not fit
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n[1-6] CPUs=1 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
cloud:
  launch: all-or-nothing
  pools:
    zone: {nodes: "n[1-6]", capacity: 4}
steps:
  - run: sbatch -N2 --wrap 'sleep 600'
  - run: sbatch -N3 --wrap 'sleep 600'
  - run: sbatch -N1 --wrap 'sleep 600'
  - await: {program: ResumeProgram, calls: ["n[1-6]"]}
  - expect: {bill: {boots: 3, refused_launches: 3}}
  - await: {job: 1, state: RUNNING}
  - expect: {job: 3, state: RUNNING}
  - expect: {job: 2, state: CONFIGURING}
