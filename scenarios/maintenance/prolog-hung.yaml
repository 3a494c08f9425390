name: srun and salloc are told of a Prolog that lasts nearly as long as MessageTimeout
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/site/prolog
    PrologFlags=Alloc
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: sleep 12
steps:
  - run: srun echo ran
    stdout: ran
    stderr: 'srun: Prolog hung on node n1'
  - run: salloc echo ran
    stdout: ran
    stderr: |
      salloc: Granted job allocation 2
      salloc: Waiting for resource configuration
      salloc: Prolog hung on node n1
      salloc: Nodes n1 are ready for job
      salloc: Relinquishing job allocation 2
