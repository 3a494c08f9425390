name: Acting on the notice of a reclaim saves the wait for SlurmdTimeout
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
  spot2: {reclaim_after: 20m, reclaim_notice: 2m}
cloud:
  on_notice: scontrol update NodeName=$1 State=DOWN Reason=reclaimed
steps:
  - run: sbatch -N3 --wrap 'sleep 3600'
  - await: {job: 1, state: RUNNING, nodes: "spot[1-3]"}
  - say: Two minutes before the loss, a script hears of it and sets the node DOWN.
  - await: {node: spot2, has: [DOWN], reason: reclaimed}
    after: 17m
    within: 18m
  - say: The job is requeued while the machine is still there.
  - expect: {job: 1, state: PENDING, restarts: 1}
  - expect: {machine: spot2, state: up}
  - await: {machine: spot2, state: "off"}
    after: 2m
    within: 2m
  - await: {job: 1, state: RUNNING, nodes: "spot[1,3-4]"}
    within: 3m
