name: salloc names the node on which the Prolog of its step has failed
description: Between runs of Slurm that line changes places, srun prints it or not, and either job is CANCELLED or FAILED.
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
  Prolog: sleep 2; exit 1
steps:
  - run: srun -w n1 echo ran
    stderr: |
      ...
      srun: error: Task launch for StepId=1.0 failed on node n1: Job prolog failed
      ...
      srun: error: Application launch failed: Job prolog failed
      ...
      srun: Job step aborted
      ...
    exit: 182
  - advance: 3s
  - run: salloc -w n2 srun echo ran
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n2 are ready for job
      ...
      salloc: Prolog failure on node n2
      ...
    exit: 182
  - advance: 3s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 [..] n1
      2 [..] n2
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    drain   idle+drain                                          Prolog error
      n2    drain   idle+drain                                          Prolog error
