name: "Lesson 7: DOWN, DRAIN and INVALID_REG"
tags: [lesson]
files:
  slurm.conf: |
    NodeName=node[1-3] CPUs=4 RealMemory=16000
    PartitionName=main Nodes=ALL Default=YES
nodes:
  node3:
    boots: [{memory: 8000}]
steps:
  - run: sbatch -w node1 --wrap 'sleep 3600'
  - run: sbatch -w node2 --wrap 'sleep 3600'
  - await: {job: 2, state: RUNNING}
  - say: DRAIN lets jobs finish and admits no more. DOWN ends them now.
  - run: scontrol update NodeName=node1 State=DRAIN Reason=upgrade
  - run: scontrol update NodeName=node2 State=DOWN Reason=smoke
  - run: squeue -S i -o '%i %T'
    contains: [1 RUNNING, 2 PENDING]
  - say: INVALID_REG is the controller's own verdict. node3 reported less than slurm.conf declares.
  - run: why node node3
    contains: ["NodeName line: CPUs=4 RealMemory=16000", "slurmd: CPUs=4 RealMemory=8000"]
  - say: RESUME ends DRAIN and DOWN, but not INVALID_REG.
  - run: scontrol update NodeName=node[1-2] State=RESUME
  - run: scontrol update NodeName=node3 State=RESUME
    exit: 1
  - say: The machine is repaired. A valid registration ends INVALID_REG, and leaves the drain.
  - stop: node3
  - start: node3
  - await: {node: node3, state: IDLE+DRAIN}
  - run: scontrol update NodeName=node3 State=RESUME
  - await: {node: node3, state: IDLE}
  - say: |
      Change and predict: let the repair leave node3 with 15900 of its 16000 MiB. Is that near enough?
        ctldsim diff --set nodes.node3.memory=15900 scenarios/lessons/07-down-drain-invalid.yaml
