name: --test-only spreads the tasks of a job without -N over as many nodes as it may
description: A real start packs them instead.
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
  - run: sbatch --test-only -n2 job.sh
    stderr: 'sbatch: Job 1 to start at [..] a using 2 processors on nodes n[1-2] in partition main'
  - run: sbatch --test-only -n3 job.sh
    stderr: 'sbatch: Job 2 to start at [..] a using 3 processors on nodes n[1-3] in partition main'
  - run: sbatch --test-only -n6 job.sh
    stderr: 'sbatch: Job 3 to start at [..] a using 6 processors on nodes n[1-4] in partition main'
  - run: sbatch --test-only -n2 -c2 job.sh
    stderr: 'sbatch: Job 4 to start at [..] a using 4 processors on nodes n[1-2] in partition main'
  - run: sbatch --test-only -N1 -n2 job.sh
    stderr: 'sbatch: Job 5 to start at [..] a using 2 processors on nodes n1 in partition main'
  - run: sbatch --test-only -N1-3 job.sh
    stderr: 'sbatch: Job 6 to start at [..] a using 3 processors on nodes n[1-3] in partition main'
  - run: sbatch --test-only -n4 --ntasks-per-node=2 job.sh
    stderr: 'sbatch: Job 7 to start at [..] a using 8 processors on nodes n[1-4] in partition main'
  - run: sbatch --test-only -n2 --exclusive job.sh
    stderr: 'sbatch: Job 8 to start at [..] a using 8 processors on nodes n[1-2] in partition main'
  - run: sbatch --test-only -n3 -w n2 job.sh
    stderr: 'sbatch: Job 9 to start at [..] a using 3 processors on nodes n2 in partition main'
  - run: sbatch --test-only -n2 -N1-2 job.sh
    stderr: 'sbatch: Job 10 to start at [..] a using 2 processors on nodes n[1-2] in partition main'
