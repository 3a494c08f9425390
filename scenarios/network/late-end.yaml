name: A job whose end is held back runs on in the controller's eyes
files:
  slurm.conf: |
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 10'
  - await: {job: 1, state: RUNNING}
  - delay: n1
    for: 45s
  - await: {job: 1, state: COMPLETED}
    after: 45s
    within: 45s
  - expect: {node: n1, state: IDLE}
