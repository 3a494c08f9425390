name: "Lesson 2: CONFIGURING is a job that has its nodes and waits for them to boot"
tags: [lesson]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=node[1-2] CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1: {boot: 40s}
  node2: {boot: 100s}
steps:
  - say: The scheduler allocates nodes that are off as if they were up. Only then are they booted.
  - run: sbatch -N2 --time=5 --wrap 'sleep 280'
  - await: {job: 1, state: CONFIGURING}
  - say: The job is not pending any more. It holds its CPUs, and waits for its slowest node.
  - advance: 1m
  - run: why job 1
    contains: [It waits for node2 to boot, ResumeTimeout=300 runs out]
  - say: Even then it does not run at once. The controller looks at such jobs every 30 seconds.
  - await: {node: node2, lacks: [POWERING_UP]}
  - run: why job 1
    contains: All its nodes have registered
  - await: {job: 1, state: RUNNING}
  - say: The time limit counts from now, so 280 seconds of work still fit into 5 minutes.
  - await: {job: 1, state: COMPLETED}
  - say: |
      Change and predict: let node2 boot in 115 seconds, not 100. How much later does the job run?
      And with 117 seconds?
        ctldsim diff --set nodes.node2.boot=117s scenarios/lessons/02-configuring.yaml
