name: A job that asks for a deleted node waits, and starts when the node is back
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    PartitionName=p Nodes=ALL Default=YES
nodes:
  pod[1-3]: {slurmd: -Z}
steps:
  - start: pod[1-2]
  - await: sinfo -h -o '%D %T'
    stdout: 2 idle
    within: 20s
  - run: scontrol update NodeName=pod[1-2] State=DRAIN Reason=repair
  - run: sbatch -w pod1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -x pod1 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 4s
  - stop: pod1
  - run: scontrol delete NodeName=pod1
  - run: scontrol update NodeName=pod2 State=RESUME
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING ReqNodeNotAvail, May be reserved for other job
      2 RUNNING None pod2
      3 PENDING PartitionConfig
  - start: pod1
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None pod1
      2 RUNNING None pod2
      3 PENDING Resources
