name: "Lesson 10: power state comes before Weight"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=cheap1 CPUs=2 Weight=1 State=CLOUD
    NodeName=dear1 CPUs=8 Weight=100 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
steps:
  - say: The node of lowest Weight is preferred, but job 1 fits only on the dear one.
  - run: sbatch -c8 --wrap 'sleep 60'
  - await: {job: 1, state: COMPLETED, nodes: dear1}
  - advance: 2m
  - say: Now dear1 is idle and up, and cheap1 is off. A node that is up wins, whatever its Weight.
  - run: sbatch --wrap 'sleep 60'
  - await: {job: 2, state: COMPLETED}
  - expect: {job: 2, nodes: dear1}
  - say: The small job has also restarted SuspendTime. A trickle of them keeps a dear machine up.
  - run: why node dear1
    contains: SuspendTime=600 runs out
  - say: Once both are off, Weight decides.
  - await: {node: dear1, has: [POWERED_DOWN]}
    within: 15m
  - run: sbatch --wrap 'sleep 60'
  - await: {job: 3, nodes: cheap1}
  - say: |
      Change and predict: with SuspendTime=60, where does job 2 run, and does it start sooner or later?
        ctldsim diff --set SuspendTime=60 scenarios/lessons/10-weight-and-power-state.yaml
