name: More jobs are packed on a booting node with no second call, and a job on a node that is up runs at once
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n[1-2] CPUs=3 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boot: 12s}
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {node: n1, state: MIXED+CLOUD+NOT_RESPONDING+POWERING_UP}
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 2, state: CONFIGURING, nodes: n1, reason: None}
  - await: {node: n1, state: MIXED+CLOUD}
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - await: {job: 3, state: RUNNING, nodes: n1}
    within: 5s
  - await: {job: 2, state: RUNNING}
  - expect: {program: ResumeProgram, calls: [n1]}
  - expect: {log: Configuration for JobId=2 complete}
  - expect: {log: Resetting JobId=2 start time for node power up}
  - expect: {no_log: Configuration for JobId=3}
