name: A suspended job that is released still takes no turns
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptMode=GANG
    SchedulerTimeSlice=5
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES OverSubscribe=FORCE:2
steps:
  - run: sbatch -c 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol suspend 1
  - advance: 1s
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 SUSPENDED None 0
  - run: scontrol release 1
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 SUSPENDED None 1
  - advance: 12s
  - run: squeue -h -o '%i %T %r %Q'
    stdout: 1 SUSPENDED None 1
  - run: sinfo -h -o '%T %C'
    stdout: idle 0/2/0/2
  - run: sbatch -c 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 SUSPENDED None 1
      2 RUNNING None 1
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 SUSPENDED None 1
      2 RUNNING None 1
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 SUSPENDED None 1
      2 RUNNING None 1
  - run: scancel 2
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: 1 SUSPENDED None 1
  - run: sinfo -h -o '%T %C'
    stdout: idle 0/2/0/2
