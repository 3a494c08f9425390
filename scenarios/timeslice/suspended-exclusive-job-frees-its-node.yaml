name: An exclusive job can start beside a suspended one
description: A draining node with only a suspended job is drained.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --exclusive --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol suspend 1
  - run: sbatch --exclusive --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
    within: 30s
  - run: scontrol update NodeName=n1 State=DRAIN Reason=x
  - run: scancel 2
  - await: {job: 2, state: CANCELLED}
    within: 30s
  - run: sinfo -h -o %T
    stdout: drained
