name: A boot slower than ResumeTimeout is paid for and never used
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=node[1-2] CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node[1-2]: {boot: 2m, price: 12}
  node1: {boot: 6m}
steps:
  - say: node1 needs six minutes to boot, and Slurm gives it five.
  - run: sbatch --wrap 'sleep 60'
  - await: {machine: node1, state: booting}
  - await: {log: node node1 not resumed by ResumeTimeout(300)}
    after: 5m
  - say: ResumeFailProgram shuts the machine down, less than a minute before it would have been up.
  - expect: {program: ResumeFailProgram, calls: [node1]}
  - expect: {machine: node1, state: "off"}
  - expect: {bill: {failed_boots: 1, booting_share: 1, cost: 1.0}}
  - say: The job starts again on the next node. node1 stays DOWN until somebody resumes it.
  - await: {job: 1, state: COMPLETED, nodes: node2, restarts: 1}
  - expect: {node: node1, state: DOWN+CLOUD+POWERED_DOWN}
