name: Under ConstrainRAMSpace the kernel kills the process that passes the limit, and the job ends OUT_OF_MEMORY
description: The script goes on, and AllowedRAMSpace widens the limit.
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
    AllowedRAMSpace=110
steps:
  - run: sbatch --mem=1000 --wrap 'mem-alloc 1100; echo $?; mem-alloc 1; echo $?; sleep 5'
  - await: {job: 1, state: OUT_OF_MEMORY}
    within: 30s
  - run: cat slurm-1.out
    stdout: |
      0
      Killed
      137
      [2026-01-01T00:00:08.000] error: Detected 1 oom_kill event in StepId=1.batch. Some of the step tasks have been OOM Killed.
  - run: scontrol show job 1
    contains: [JobState=OUT_OF_MEMORY Reason=OutOfMemory, "ExitCode=0:125"]
  - run: squeue -h -t OOM -o '%t %R'
    stdout: OOM (OutOfMemory)
  - run: sacct -n -P -o JobID,State,ExitCode
    stdout: |
      1|OUT_OF_MEMORY|0:125
      1.batch|OUT_OF_MEMORY|0:125
