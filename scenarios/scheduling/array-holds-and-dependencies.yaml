name: Arrays with holds, dependencies and requeues
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n1 CPUs=3
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -a 1-4 -H --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -d afterany:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -d afterok:1_2 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -d after:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -d afternotok:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -a 0-1 -d afterany:1_1 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: scontrol release 1_2
  - advance: 5s
  - run: squeue -h -S i -o '%i %A %T %r %E'
    stdout: |
      1_2 7 RUNNING None (null)
      1_[1,3-4] 1 PENDING JobHeldUser (null)
      2 2 PENDING Dependency afterany:1_*(unfulfilled)
      3 3 PENDING Dependency afterok:1_2(unfulfilled)
      4 4 PENDING Dependency after:1_*(unfulfilled)
      5 5 PENDING Dependency afternotok:1_*(unfulfilled)
      6_[0-1] 6 PENDING Dependency afterany:1_1(unfulfilled)
  - run: scontrol release 1
  - advance: 5s
  - run: squeue -h -S i -o '%i %A %T %r %E'
    stdout: |
      1_1 8 RUNNING None (null)
      1_2 7 RUNNING None (null)
      1_3 9 RUNNING None (null)
      1_[4] 1 PENDING Resources (null)
      2 2 PENDING Dependency afterany:1_*(unfulfilled)
      3 3 PENDING Dependency afterok:1_2(unfulfilled)
      4 4 PENDING Dependency after:1_*(unfulfilled)
      5 5 PENDING Dependency afternotok:1_*(unfulfilled)
      6_[0-1] 6 PENDING Dependency afterany:1_1(unfulfilled)
  - run: scontrol requeue 1_1
  - advance: 6s
  - run: squeue -h -S i -o '%i %A %T %r %E'
    stdout: |
      1_1 8 PENDING BeginTime (null)
      1_2 7 RUNNING None (null)
      1_3 9 RUNNING None (null)
      1_4 1 RUNNING None (null)
      2 2 PENDING Dependency afterany:1_*(unfulfilled)
      3 3 PENDING Dependency afterok:1_2(unfulfilled)
      4 4 PENDING Dependency after:1_*(unfulfilled)
      5 5 PENDING Dependency afternotok:1_*(unfulfilled)
      6_[0-1] 6 PENDING Dependency afterany:1_1(unfulfilled)
  - run: scancel 1_2
  - advance: 6s
  - run: squeue -h -S i -o '%i %A %T %r %E'
    stdout: |
      1_1 8 PENDING BeginTime (null)
      1_3 9 RUNNING None (null)
      1_4 1 RUNNING None (null)
      2 2 PENDING Dependency afterany:1_*(unfulfilled)
      3 3 PENDING DependencyNeverSatisfied afterok:1_2(failed)
      4 4 PENDING Dependency after:1_*(unfulfilled)
      5 5 PENDING Dependency afternotok:1_*(unfulfilled)
      6_[0-1] 6 PENDING Dependency afterany:1_1(unfulfilled)
  - run: scancel 1
  - advance: 6s
  - run: squeue -h -S i -o '%i %A %T %r %E'
    stdout: |
      2 2 RUNNING None (null)
      3 3 PENDING DependencyNeverSatisfied afterok:1_2(failed)
      4 4 RUNNING None (null)
      5 5 RUNNING None (null)
      6_[0-1] 6 PENDING Resources (null)
