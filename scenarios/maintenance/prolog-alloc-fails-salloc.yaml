name: salloc loses its job when the Prolog fails
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/site/prolog
    PrologFlags=Alloc
    NodeName=n[1-2] CPUs=3
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: |
    if [ $SLURMD_NODENAME = n2 ]; then sleep 4; exit 1; fi
steps:
  - run: salloc -N2 echo ran
    stderr: |
      salloc: Granted job allocation 1
      salloc: Waiting for resource configuration
      salloc: Prolog failure on node n2
      salloc: Job allocation 1 has been revoked.
      salloc: error: Job allocation 1 has been revoked
    exit: 1
  - advance: 3s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: 1 CANCELLED None n[1-2]
