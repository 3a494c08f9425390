name: Under PrologFlags=Alloc the script waits only for the leader's Prolog
description: A step in a later component waits for that one's.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/prolog
    PrologFlags=Alloc
    SchedulerParameters=bf_interval=2
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
programs:
  Prolog: if [ $SLURMD_NODENAME = n2 ]; then sleep 40; fi
steps:
  - run: "sbatch -n1 : -n1 --wrap 'echo began; srun --het-group=1 hostname'"
    stdout: Submitted batch job 1
  - advance: 25s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1+0 RUNNING None
      1+1 RUNNING Prolog
  - run: cat slurm-1.out
    stdout: began
  - await: {job: 2, state: COMPLETED}
    within: 90s
  - run: cat slurm-1.out
    stdout: |
      began
      n2
