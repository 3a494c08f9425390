name: A job that was cancelled during a hang leaves the machine when it continues
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=6000
    SlurmdTimeout=900
    NodeName=n1 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 9000'
  - await: {job: 1, state: RUNNING}
  - hang: n1
  - run: scancel 1
  - advance: 1m
  - expect: {job: 1, state: COMPLETING}
  - continue: n1
  - await: {job: 1, state: CANCELLED}
  - advance: 1h
  - expect: {bill: {idle_share: {min: 0.9}}}
