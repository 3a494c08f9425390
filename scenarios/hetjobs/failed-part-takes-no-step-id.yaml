name: A step of which one part asks for more nodes than its component has takes no id
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
  steps.sh: |
    #!/bin/bash
    srun : -N3 true
    echo status $?
    srun --het-group=0-1 -n1 -N1 hostname | sort
steps:
  - run: 'sbatch -W -n1 : -n2 steps.sh'
    stdout: Submitted batch job 1
  - run: cat slurm-1.out
    stdout: |
      srun: warning: can't run 2 processes on 3 nodes, setting nnodes to 2
      srun: error: Only allocated 1 nodes asked for 2
      status 1
      n1
      n2
  - advance: 5s
  - run: sacct -n -P -o JobID,JobName,State,NTasks
    stdout: |
      1+0|steps.sh|COMPLETED|
      1+0.batch|batch|COMPLETED|1
      1+0.0|hostname|COMPLETED|1
      1+1|steps.sh|COMPLETED|
      1+1.0|hostname|COMPLETED|1
