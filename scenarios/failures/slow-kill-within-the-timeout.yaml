name: A process that dies within UnkillableStepTimeout only delays the end of its job
description: The node is not drained.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    UnkillableStepTimeout=90
    UnkillableStepProgram=/opt/stuck
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'io-hang 80'
  - await: {job: 1, state: RUNNING}
    within: 30s
  - run: scancel 1
  - await: {job: 1, state: CANCELLED}
    after: 80s
    within: 81s
  - advance: 5m
  - run: sinfo -h -o %T
    stdout: idle
