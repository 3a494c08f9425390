name: In a plain job, the parts of an srun between colons run as one step on different nodes
description: sacct tells them apart by an offset.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
  steps.sh: |
    #!/bin/bash
    srun -l -N1 -n1 hostname : -N1 -n2 hostname | sort
    srun -N1 -n1 : -N1 -n1 sh -c 'echo $SLURM_PROCID $SLURM_NTASKS $SLURM_NODEID $SLURM_STEP_NODELIST' | sort
    srun -N1 -n1 true : -N1 -n1
    srun hostname : hostname
    srun --het-group=1 hostname
    srun --het-group=0 hostname
    srun -N1 -n1 sleep 100 : -N1 -n1 sleep 100 2>/dev/null
    sleep infinity
steps:
  - run: sbatch -N2 -n4 --ntasks-per-node=2 steps.sh
    stdout: Submitted batch job 1
  - advance: 14s
  - run: cat slurm-1.out
    stdout: |
      0: n1
      1: n2
      2: n2
      0 2 0 n[1-2]
      1 2 1 n[1-2]
      srun: fatal: No command given to execute.
      srun: error: Allocation failure of 2 nodes: job size of 2, already allocated 2 nodes to previous components.
      srun: error: Requested het-group offset exceeds highest hetjob index (1 > 0)
      srun: error: No directives to start application on any available hetjob components
  - run: squeue -h -s -o '%i %j %N'
    stdout: |
      1.3 sleep n1
      1.3 sleep n2
      1.batch batch n1
  - run: scancel 1.3
  - advance: 10s
  - run: sacct -n -P -o JobID,JobName,State,NodeList,NTasks
    stdout: |
      1|steps.sh|RUNNING|n[1-2]|
      1.batch|batch|RUNNING|n1|1
      1.0+0|hostname|COMPLETED|n1|1
      1.0+1|hostname|COMPLETED|n2|2
      1.1+0|sh|COMPLETED|n1|1
      1.1+1|sh|COMPLETED|n2|1
      1.2+0|hostname|COMPLETED|n[1-2]|4
      1.3+0|sleep|CANCELLED by 0|n1|1
      1.3+1|sleep|CANCELLED by 0|n2|1
