name: A watchdog returns failed nodes, and shuts down forgotten machines
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=300
    ResumeTimeout=120
    NodeName=node1 CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1:
    boots: [{boot: never}, {shutdown_failure: 100%}]
cloud:
  watchdog:
    every: 5m
    rules:
      - has: [DOWN, POWERED_DOWN]
        run: scontrol update NodeName=$1 State=RESUME
      - has: [POWERED_DOWN]
        machine: up
        shut_down: true
steps:
  - say: The first boot fails, and leaves the only node DOWN.
  - run: sbatch --wrap 'sleep 60'
  - await: {node: node1, has: [DOWN], reason: ResumeTimeout reached}
  - say: In its round at five minutes the watchdog resumes the node.
  - await: {node: node1, lacks: [DOWN]}
    after: 2m
    within: 3m
  - await: {job: 1, state: COMPLETED, restarts: 1}
  - say: The second machine survives SuspendProgram, but not the next round.
  - await: {node: node1, has: [POWERED_DOWN]}
  - expect: {machine: node1, state: up}
  - await: {machine: node1, state: "off"}
    within: 5m
  - say: With nothing left to disagree about, a century passes without a round.
  - advance: 36500d
  - expect: {bill: {boots: 2, failed_boots: 1, machine_hours: {max: 0.5}}}
