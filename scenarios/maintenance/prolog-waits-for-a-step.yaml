name: Without PrologFlags a node runs the Prolog only when a step comes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/site/prolog
    NodeName=n[1-2] CPUs=3
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: |
    echo prolog $SLURMD_NODENAME >> order
steps:
  - run: salloc -N2 sh -c 'sleep 2; echo shell >> order; srun -N1 -w n2 sh -c "echo step >> order"'
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n[1-2] are ready for job
      salloc: Relinquishing job allocation 1
  - run: cat order
    stdout: |
      shell
      prolog n2
      step
