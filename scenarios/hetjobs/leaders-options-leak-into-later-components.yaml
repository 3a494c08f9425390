name: In a batch script, srun takes the leader's task count and CPUs for a component that has none of its own
description: So a script that leaves them out of a later component can fail.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: "sbatch -W -o tasks.out -n4 : -N2 --wrap='srun --het-group=1 hostname'"
    stdout: Submitted batch job 1
    exit: 1
  - run: cat tasks.out
    stdout: 'srun: error: Unable to create step for job 2: More processors requested than permitted'
  - run: "sbatch -W -o cpus.out -n1 -c2 : -n2 --wrap='srun hostname : hostname'"
    stdout: Submitted batch job 3
    exit: 1
  - run: cat cpus.out
    stdout: 'srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=0 != SLURM_TRES_PER_TASK=cpu=2'
  - run: "sbatch -W -o both.out -n1 -c2 : -n2 -c1 --wrap='srun -l : hostname | sort'"
    stdout: Submitted batch job 5
  - run: cat both.out
    stdout: |
      0: n1
      1: n2
      2: n2
