name: A job that needs a blocked node is planned for the end of the job that blocks it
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
  - run: salloc --no-shell -Q -N1 --exclusive=topo -t 60
  - run: salloc --no-shell -Q -N2 -w n[5-6] --exclusive -t 300
  - run: sbatch -N6 -w n[2-4] --exclusive -t 100 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 6s
  - run: sbatch -N1 --exclusive -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -N1 --exclusive -t 200 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %N %Y %r'
    stdout: |
      1 RUNNING n1 (null) None
      2 RUNNING n[5-6] (null) None
      3 PENDING  n[1-4,7-8] Resources
      4 RUNNING n7 (null) None
      5 PENDING  n1 Priority
