name: A --no-kill job whose batch host is lost stays RUNNING until its time limit
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SlurmdTimeout=15
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --no-kill -t 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - advance: 2s
  - stop: n1
  - await: {node: n1, has: [DOWN]}
    within: 70s
  - advance: 20s
  - run: squeue -h -o '%i %T %N'
    stdout: 1 RUNNING n2
  - await: {job: 1, state: TIMEOUT}
    within: 130s
