name: Each task of an array counts against default_queue_depth
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=300,default_queue_depth=2
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -a 1-6 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: squeue -h -S i -t PD -o %i
    stdout: 1_[4-6]
    within: 60s
  - advance: 7s
  - run: squeue -h -S i -o '%i %A %T %r'
    stdout: |
      1_1 2 RUNNING None
      1_2 3 RUNNING None
      1_3 4 RUNNING None
      1_[4-6] 1 PENDING None
