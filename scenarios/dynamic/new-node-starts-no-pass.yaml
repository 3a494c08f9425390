name: A node that registers itself starts no scheduling pass, so a waiting job starts at the next periodic one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=40,bf_interval=40
    MaxNodeCount=8
    PartitionName=p Nodes=ALL Default=YES
nodes:
  pod1: {slurmd: -Z}
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 10s
  - start: pod1
  - await: {node: pod1, state: IDLE+DYNAMIC_NORM}
    within: 10s
  - await: {job: 1, state: RUNNING}
    after: 10s
    within: 60s
