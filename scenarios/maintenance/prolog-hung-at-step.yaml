name: Without PrologFlags=Alloc, a long Prolog is reported at the first step
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/site/prolog
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: sleep 12
steps:
  - run: srun echo ran
    stdout: ran
    stderr: 'srun: Prolog hung on node n1'
  - run: salloc srun echo ran
    stdout: ran
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n1 are ready for job
      salloc: Prolog hung on node n1
      salloc: Relinquishing job allocation 2
