name: OOMKillStep kills the whole step on all nodes, unless --oom-kill-step=0 says otherwise
description: Without it only the one process dies.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    TaskPlugin=task/cgroup
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=2 RealMemory=4000
    PartitionName=p Nodes=ALL Default=YES
    TaskPluginParam=OOMKillStep
  cgroup.conf: |
    ConstrainRAMSpace=yes
  task.sh: |
    if [ $SLURM_PROCID = 0 ]; then mem-alloc 200; fi
    sleep 9
    echo survived
steps:
  - run: srun -N2 --mem=100 sh task.sh
    stdout: ""
    stderr: |
      Killed
      [2026-01-01T00:00:00.000] error: Detected 1 oom_kill event in StepId=1.0. Some of the step tasks have been OOM Killed.
      srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      [2026-01-01T00:00:00.000] error: *** STEP 1.0 ON n2 CANCELLED AT 2026-01-01T00:00:00 DUE to SIGNAL Killed ***
      srun: error: n1: task 0: Out Of Memory
      srun: error: n2: task 1: Killed
    exit: 1
  - run: srun -N2 --mem=100 --oom-kill-step=0 sh task.sh
    stdout: |
      survived
      survived
    stderr: |
      Killed
      [2026-01-01T00:00:09.000] error: Detected 1 oom_kill event in StepId=2.0. Some of the step tasks have been OOM Killed.
      srun: error: n1: task 0: Out Of Memory
    exit: 1
  - run: sbatch --mem=100 --wrap 'mem-alloc 200; sleep 9; echo survived'
  - await: {job: 3, state: OUT_OF_MEMORY}
    within: 30s
  - run: sacct -n -P -o JobID,State,ExitCode,ElapsedRaw
    stdout: |
      1|OUT_OF_MEMORY|0:125|0
      1.0|OUT_OF_MEMORY|0:125|0
      2|OUT_OF_MEMORY|0:125|9
      2.0|OUT_OF_MEMORY|0:125|9
      3|OUT_OF_MEMORY|0:125|0
      3.batch|OUT_OF_MEMORY|0:125|0
