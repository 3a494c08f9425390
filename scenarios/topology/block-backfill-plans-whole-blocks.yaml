name: Backfill keeps a whole block for a job with --exclusive=topo, from the end of its last job
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/block
    SchedulerParameters=bf_interval=2,sched_interval=2
    NodeName=n[1-8] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    BlockName=b1 Nodes=n[1-4]
    BlockName=b2 Nodes=n[5-8]
    BlockSizes=4,8
steps:
  - run: salloc --no-shell -Q -N1 -w n4 -t 60
  - run: salloc --no-shell -Q -N1 -w n8 -t 300
  - run: sbatch -N2 --exclusive=topo -t 100 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 6s
  - run: sbatch -N1 --exclusive -t 200 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -N1 --exclusive -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -N2 --exclusive -t 200 -x n[5-8] --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %N %Y %r'
    stdout: |
      1 RUNNING n4 (null) None
      2 RUNNING n8 (null) None
      3 PENDING  n[1-4] Resources
      4 RUNNING n5 (null) None
      5 RUNNING n1 (null) None
      6 PENDING  n[1-2] Priority
