name: scontrol top puts a job ahead of its owner's others, and a user may do so only with enable_user_top
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=enable_user_top
    PriorityWeightPartition=1000
    NodeName=n1 CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: squeue -h -o %T
    stdout: RUNNING
    within: 70s
  - run: sbatch --wrap true
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch --wrap true
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch --nice=100 --wrap true
    user: user1
    stdout: Submitted batch job 4
  - run: scontrol top 4
    user: user2
    stderr: Access/permission denied for job 4
    exit: 1
  - run: scontrol top 4
    user: user1
  - run: squeue -h -t PD -S i -o '%i %Q %y'
    stdout: |
      2 950 50
      3 950 50
      4 1000 0
  - run: scancel --full --signal=TERM 1
  - await: squeue -h -t all -j 1 -o %T
    stdout: FAILED
    within: 70s
