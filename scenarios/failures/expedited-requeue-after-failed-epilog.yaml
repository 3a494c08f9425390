name: When the Epilog finds a node at fault, an expedited job starts again before one of higher priority
description: It keeps its other node from the waiting job meanwhile.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SlurmctldParameters=enable_expedited_requeue
    Epilog=/opt/epilog
    NodeName=n[1-3] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
programs:
  Epilog: test "$SLURMD_NODENAME" != n1
steps:
  - run: sbatch --requeue=expedite -N2 --wrap 'if [ -z "$SLURM_RESTART_COUNT" ]; then sleep 10; exit 1; fi; sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - run: sbatch -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: scontrol update JobId=2 Priority=1000
  - await: {job: 1, state: RUNNING, restarts: 1}
    within: 30s
  - run: squeue -h -S i -o '%i %T %N'
    stdout: |
      1 RUNNING n[2-3]
      2 PENDING
