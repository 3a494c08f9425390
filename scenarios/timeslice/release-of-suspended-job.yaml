name: A release gives a suspended job its priority back
description: Only an operator may, and a requeue then no longer holds the job.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol suspend 1
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 SUSPENDED None 0
  - run: scontrol release 1
    user: user1
    stderr: |
      Access/permission denied for job 1
      slurm_suspend error:Access/permission denied
    exit: 1
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 SUSPENDED None 0
  - run: scontrol release 1
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 SUSPENDED None 1
  - run: scontrol resume 1
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 RUNNING None 1
  - run: scontrol suspend 1
  - run: scontrol release 1
  - run: scontrol requeue 1
  - advance: 6s
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 PENDING BeginTime 1
