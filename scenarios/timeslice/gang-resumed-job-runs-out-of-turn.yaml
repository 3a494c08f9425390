name: Under GANG, a job that scontrol resumes runs beside the one whose turn it is
description: A job that starts suspended gets as far as its first srun.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptMode=GANG
    SchedulerTimeSlice=60
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES OverSubscribe=FORCE:2
steps:
  - run: sbatch -c 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol suspend 1
  - run: sbatch -c 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -c 2 --wrap 'echo a; srun echo b; sleep infinity'
    stdout: Submitted batch job 3
  - await: {job: 3, state: SUSPENDED}
    within: 30s
  - advance: 3s
  - run: scontrol resume 1
  - advance: 2s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 RUNNING None 1
      2 RUNNING None 1
      3 SUSPENDED None 1
  - run: cat slurm-3.out
    stdout: a
  - run: sinfo -h -o %M
    stdout: GANG
