name: Without -N each task counts as a node against MaxNodes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-6] CPUs=4
    PartitionName=main Nodes=ALL Default=YES MaxNodes=2
    PartitionName=one Nodes=ALL MaxNodes=1
steps:
  - run: sbatch -n3 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -n8 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -n9 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -n3 -c3 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -p one -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -p one -n5 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -N1-3 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -N2 -n6 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %D %C %N'
    stdout: |
      1 PENDING PartitionNodeLimit 1 3
      2 PENDING PartitionNodeLimit 2 8
      3 PENDING PartitionNodeLimit 3 9
      4 PENDING PartitionNodeLimit 3 9
      5 PENDING PartitionNodeLimit 1 4
      6 PENDING PartitionNodeLimit 2 5
      7 PENDING PartitionNodeLimit 1 1
      8 RUNNING None 2 6 n[1-2]
