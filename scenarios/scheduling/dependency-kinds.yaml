name: Each kind of dependency, as it waits, is met or fails
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n1 CPUs=16
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -H --wrap 'exit 3'
    stdout: Submitted batch job 2
  - run: sbatch -H --wrap true
    stdout: Submitted batch job 3
  - run: sbatch -d after:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -d afterok:2 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -d afternotok:2 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -d afternotok:3 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -d afterany:2:3 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: sbatch -d afterok:5 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - run: sbatch -d afterok:2 --kill-on-invalid-dep=yes --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch -d afterok:2,afterany:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 11
  - run: sbatch -d after:1+5 --wrap 'sleep infinity'
    stdout: Submitted batch job 12
  - run: sbatch -d 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 13
  - run: sbatch -d afterok:2?afternotok:3 --wrap 'sleep infinity'
    stdout: Submitted batch job 14
  - run: sbatch -d afterany:10 --wrap 'sleep infinity'
    stdout: Submitted batch job 15
  - run: sbatch -H -d afterok:2 --wrap 'sleep infinity'
    stdout: Submitted batch job 16
  - run: sbatch -H -d afterok:3 --wrap 'sleep infinity'
    stdout: Submitted batch job 17
  - run: sbatch -d afterok:1 -b now+1000 --wrap 'sleep infinity'
    stdout: Submitted batch job 18
  - run: squeue -h -S i -o '%i %T %r %E'
    stdout: |
      1 PENDING JobHeldUser (null)
      2 PENDING JobHeldUser (null)
      3 PENDING JobHeldUser (null)
      4 PENDING Dependency after:1(unfulfilled)
      5 PENDING Dependency afterok:2(unfulfilled)
      6 PENDING Dependency afternotok:2(unfulfilled)
      7 PENDING Dependency afternotok:3(unfulfilled)
      8 PENDING Dependency afterany:2(unfulfilled),afterany:3(unfulfilled)
      9 PENDING Dependency afterok:5(unfulfilled)
      10 PENDING Dependency afterok:2(unfulfilled)
      11 PENDING Dependency afterok:2(unfulfilled),afterany:1(unfulfilled)
      12 PENDING Dependency after:1+5(unfulfilled)
      13 PENDING Dependency afterany:2(unfulfilled)
      14 PENDING Dependency afterok:2(unfulfilled)?afternotok:3(unfulfilled)
      15 PENDING Dependency afterany:10(unfulfilled)
      16 PENDING JobHeldUser afterok:2(unfulfilled)
      17 PENDING JobHeldUser afterok:3(unfulfilled)
      18 PENDING Dependency afterok:1(unfulfilled)
  - run: scontrol release 1 2 3
  - advance: 9s
  - run: squeue -h -S i -t all -o '%i %T %r %E'
    stdout: |
      1 RUNNING None (null)
      2 FAILED NonZeroExitCode (null)
      3 COMPLETED None (null)
      4 RUNNING None (null)
      5 PENDING DependencyNeverSatisfied afterok:2(failed)
      6 RUNNING None (null)
      7 PENDING DependencyNeverSatisfied afternotok:3(failed)
      8 RUNNING None (null)
      9 PENDING Dependency afterok:5(unfulfilled)
      10 CANCELLED DependencyNeverSatisfied afterok:2(failed)
      11 PENDING DependencyNeverSatisfied afterok:2(failed),afterany:1(unfulfilled)
      12 PENDING Dependency after:1+5(unfulfilled)
      13 RUNNING None (null)
      14 PENDING DependencyNeverSatisfied afterok:2(failed)?afternotok:3(failed)
      15 RUNNING None (null)
      16 PENDING JobHeldUser afterok:2(unfulfilled)
      17 PENDING JobHeldUser afterok:3(unfulfilled)
      18 PENDING Dependency afterok:1(unfulfilled)
  - run: sbatch -d afterok:2 --wrap 'sleep infinity'
    stdout: Submitted batch job 19
  - run: sbatch -d afterok:3 --wrap 'sleep infinity'
    stdout: Submitted batch job 20
  - run: sbatch -d afternotok:3 --wrap 'sleep infinity'
    stdout: Submitted batch job 21
  - run: scontrol release 16
  - run: scontrol update job=5 dependency=
  - run: scontrol update job=7 dependency=afterok:9
  - run: scontrol update job=9 dependency=afterok:7
    stderr: Circular job dependency for job 9
    exit: 1
  - run: scancel 1
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %E'
    stdout: |
      4 RUNNING None (null)
      5 RUNNING None (null)
      6 RUNNING None (null)
      7 PENDING Dependency afterok:9(unfulfilled)
      8 RUNNING None (null)
      9 PENDING Dependency afterok:5(unfulfilled)
      11 PENDING DependencyNeverSatisfied afterok:2(failed),afterany:1(unfulfilled)
      12 PENDING Dependency after:1+5(unfulfilled)
      13 RUNNING None (null)
      14 PENDING DependencyNeverSatisfied afterok:2(failed)?afternotok:3(failed)
      15 RUNNING None (null)
      16 PENDING DependencyNeverSatisfied afterok:2(failed)
      17 PENDING JobHeldUser afterok:3(unfulfilled)
      18 PENDING DependencyNeverSatisfied afterok:1(failed)
      19 PENDING DependencyNeverSatisfied afterok:2(failed)
      20 RUNNING None (null)
      21 PENDING DependencyNeverSatisfied afternotok:3(failed)
