name: A step that runs out of memory makes srun exit with 1, and its other tasks go on
description: A job of srun alone ends OUT_OF_MEMORY. Overlapping steps also share the limit of their job.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    TaskPlugin=task/cgroup
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=2 RealMemory=4000
    PartitionName=p Nodes=ALL Default=YES
  cgroup.conf: |
    ConstrainRAMSpace=yes
steps:
  - run: sbatch -N2 --mem=1000 --wrap "srun --mem=500 sh -c 'if [ \$SLURM_PROCID = 0 ]; then mem-alloc 501; else sleep 10; echo done; fi'"
  - await: {job: 1, state: FAILED}
    within: 30s
  - run: cat slurm-1.out
    stdout: |
      Killed
      [2026-01-01T00:00:03.000] error: Detected 1 oom_kill event in StepId=1.0. Some of the step tasks have been OOM Killed.
      srun: error: n1: task 0: Out Of Memory
      done
  - run: srun --mem=100 mem-alloc 200
    stdout: ""
    stderr: |
      [2026-01-01T00:00:13.000] error: Detected 1 oom_kill event in StepId=2.0. Some of the step tasks have been OOM Killed.
      srun: error: n1: task 0: Out Of Memory
    exit: 1
  - run: sbatch --mem=1000 --wrap "srun --overlap sh -c 'mem-alloc 600; sleep 9' & sleep 1; srun --overlap mem-alloc 600; wait; srun mem-alloc 900"
  - await: {job: 3, state: COMPLETED}
    within: 30s
  - run: sacct -n -P -o JobID,State,ExitCode,DerivedExitCode
    stdout: |
      1|FAILED|1:0|0:125
      1.batch|FAILED|1:0|
      1.0|OUT_OF_MEMORY|0:125|
      2|OUT_OF_MEMORY|0:125|0:125
      2.0|OUT_OF_MEMORY|0:125|
      3|COMPLETED|0:0|0:125
      3.batch|COMPLETED|0:0|
      3.0|COMPLETED|0:0|
      3.1|OUT_OF_MEMORY|0:125|
      3.2|COMPLETED|0:0|
