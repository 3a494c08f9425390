name: With PrologFlags=Serial a node runs one Prolog or Epilog at a time
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/site/prolog
    PrologFlags=Serial
    NodeName=n1 CPUs=3
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: |
    echo begin $SLURM_JOB_ID >> order; sleep 8; echo end $SLURM_JOB_ID >> order
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: cat order
    contains: end 2
    within: 40s
  - run: cat order
    stdout: |
      begin 1
      end 1
      begin 2
      end 2
