name: A batch job's Prolog runs on its first node, and on the others only when a step comes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    Prolog=/opt/prolog
    NodeName=node[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
programs:
  Prolog: |
    test $SLURMD_NODENAME = node1
steps:
  - run: sbatch -N2 --wrap true
    stdout: Submitted batch job 1
  - await: {job: 1, state: COMPLETED}
    within: 10s
  - expect: {node: node2, lacks: [DRAIN]}
  - run: sbatch -N2 --wrap 'srun true; echo status $?; sleep 3'
    stdout: Submitted batch job 2
  - await: {node: node2, has: [DRAIN], reason: Prolog error}
    within: 10s
  - advance: 8s
  - run: squeue -t all -h -o '%i %T %r'
    stdout: |
      1 COMPLETED None
      2 PENDING launch failed requeued held
  - run: cat slurm-2.out
    contains: 'srun: error: Task launch for StepId=2.0 failed on node node2: Job prolog failed'
