name: One lost spot machine stalls a job on all of its nodes
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=900
    ResumeTimeout=300
    SlurmdTimeout=300
    NodeName=spot[1-4] CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  spot2: {reclaim_after: 20m}
steps:
  - run: sbatch -N3 --wrap 'sleep 3600'
  - await: {job: 1, state: RUNNING, nodes: "spot[1-3]"}
  - say: The cloud takes spot2 back without a word.
  - await: {machine: spot2, state: "off"}
    within: 20m
  - say: Slurm goes on believing in the job until SlurmdTimeout, and the other two are paid for.
  - advance: 4m
  - expect: {job: 1, state: RUNNING}
  - await: {node: spot2, has: [DOWN], reason: Not responding}
  - say: The whole job is requeued. It gets the two machines that are still up, and one new one.
  - await: {job: 1, state: RUNNING, nodes: "spot[1,3-4]", restarts: 1}
  - expect: {program: ResumeProgram, calls: ["spot[1-3]", spot4]}
  - expect: {bill: {boots: 4, reclaims: 1}}
