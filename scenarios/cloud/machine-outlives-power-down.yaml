name: A machine that outlives its power-down is billed, and can join again
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=300
    SuspendTimeout=60
    NodeName=node1 CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1: {price: 10, shutdown_failure: 100%, rejoin_after: 10h}
steps:
  - run: sbatch --wrap 'sleep 60'
  - await: {program: SuspendProgram, calls: [node1]}
  - say: The shutdown fails. After SuspendTimeout, Slurm takes the machine for gone all the same.
  - await: {node: node1, state: IDLE+CLOUD+POWERED_DOWN}
  - expect: {machine: node1, state: up}
  - say: Slurm does not ping a node that is powered down, so only the bill shows it.
  - advance: 9h
  - expect: {node: node1, state: IDLE+CLOUD+POWERED_DOWN}
  - expect: {bill: {cost: {min: 90}, idle_share: {min: 0.99}}}
  - say: At last its slurmd restarts and registers, and Slurm takes the node back unasked.
  - await: {node: node1, state: IDLE+CLOUD}
    within: 1h
  - say: SuspendTime passes once more, and this time the shutdown works.
  - await: {machine: node1, state: "off"}
    after: 5m
  - expect: {program: SuspendProgram, calls: [node1, node1]}
  - expect: {bill: {boots: 1, cost: {min: 102, max: 103}}}
