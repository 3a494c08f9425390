name: PrologFlags=Contain implies Alloc, under which salloc waits for every Prolog and a batch job's step only for its own
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/site/prolog
    PrologFlags=Contain,Serial
    NodeName=n[1-2] CPUs=3
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: |
    if [ $SLURMD_NODENAME = n2 ]; then sleep 6; echo prolog >> order; fi
steps:
  - run: scontrol show config
    contains: = Alloc,Contain,Serial
  - run: salloc -N2 echo ran
    stdout: ran
    stderr: |
      salloc: Granted job allocation 1
      salloc: Waiting for resource configuration
      salloc: Nodes n[1-2] are ready for job
      salloc: Relinquishing job allocation 1
  - advance: 3s
  - run: srun -N2 true
    stderr: ''
  - write: order
    text: ""
  - run: sbatch -N2 --wrap 'srun -N1 -w n1 sh -c "echo step >> order"'
    stdout: Submitted batch job 3
  - await: {job: 3, state: COMPLETED}
    within: 60s
  - run: cat order
    stdout: |
      step
      prolog
