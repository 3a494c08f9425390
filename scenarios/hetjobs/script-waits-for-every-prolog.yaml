name: The script of a heterogeneous job waits for the PrologSlurmctld of every component
description: The program is told which component it runs for.
files:
  slurm.conf: |
    PrologSlurmctld=/opt/prolog
    SchedulerParameters=bf_interval=5
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
programs:
  PrologSlurmctld: sleep $((10 + 60 * SLURM_HET_JOB_OFFSET))
steps:
  - run: "sbatch -n1 : -n1 --wrap 'srun --het-group=1 hostname'"
  - advance: 30s
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 CONFIGURING
  - await: {job: 2, state: COMPLETED}
    after: 40s
    within: 1m
  - run: cat slurm-1.out
    stdout: n2
