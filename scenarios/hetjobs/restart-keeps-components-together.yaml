name: A restart of the controller keeps a heterogeneous job whole
description: Its steps go on from the same number, and a singleton does not wait for its own components.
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
  steps.sh: |
    #!/bin/bash
    srun --het-group=1 sh -c 'echo $SLURM_STEP_ID'
    sleep 20
    srun sh -c 'echo $SLURM_STEP_ID'
steps:
  - run: 'sbatch -d singleton -n1 : -n1 steps.sh'
    stdout: Submitted batch job 1
  - run: 'sbatch -N2 : -N2 --exclusive job.sh'
    stdout: Submitted batch job 3
  - run: scontrol hold 3+1
  - advance: 8s
  - restart: controller
  - advance: 3s
  - run: scontrol release 3
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 RUNNING
      3+0 PENDING
      3+1 PENDING
  - advance: 30s
  - run: cat slurm-1.out
    stdout: |
      0
      1
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 COMPLETED
      1+1 COMPLETED
      3+0 RUNNING
      3+1 RUNNING
