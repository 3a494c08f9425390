name: "Lesson 4: the controller knows only what it was last told"
tags: [lesson]
files:
  slurm.conf: |
    SlurmdTimeout=300
    NodeName=node[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 3600'
  - await: {job: 1, state: RUNNING, nodes: node1}
  - say: The machine vanishes, as a reclaimed spot instance does. Nothing tells the controller.
  - stop: node1
  - advance: 1m
  - run: squeue -o '%i %T %N'
    contains: 1 RUNNING node1
  - run: why node node1
    contains: [The controller believes that it is up, In reality the machine node1 has been off]
  - say: It pings every third of SlurmdTimeout. A missed ping sets a flag, and keeps new jobs away.
  - await: {node: node1, has: [NOT_RESPONDING]}
  - expect: {job: 1, state: RUNNING}
  - say: Only after the whole timeout is the node DOWN and the job requeued.
  - await: {node: node1, has: [DOWN]}
  - await: {job: 1, state: RUNNING, nodes: node2}
  - run: why job 1
    contains: node1 has not answered for SlurmdTimeout=300
  - say: |
      Change and predict: with SlurmdTimeout=0, when is the job requeued?
        ctldsim diff --set SlurmdTimeout=0 scenarios/lessons/04-belief-and-machine.yaml
