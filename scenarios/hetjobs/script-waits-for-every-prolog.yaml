name: The script of a heterogeneous job waits for the PrologSlurmctld of every component
description: The program is told which component it runs for.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PrologSlurmctld=/opt/prolog
    SchedulerParameters=bf_interval=2
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
programs:
  PrologSlurmctld: sleep $((5 + 40 * SLURM_HET_JOB_OFFSET))
steps:
  - run: "sbatch -n1 : -n1 --wrap 'echo began; srun --het-group=1 hostname'"
    stdout: Submitted batch job 1
  - advance: 25s
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 CONFIGURING
  - run: cat slurm-1.out
    stdout: ''
    stderr: 'cat: slurm-1.out: No such file or directory'
    exit: 1
  - await: {job: 2, state: COMPLETED}
    after: 15s
    within: 90s
  - run: cat slurm-1.out
    stdout: |
      began
      n2
