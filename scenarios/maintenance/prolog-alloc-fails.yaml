name: Under PrologFlags=Alloc the Prolog fails on a job's second node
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
  began: |
    nothing
programs:
  Prolog: |
    if [ $SLURMD_NODENAME = n2 ]; then sleep 4; exit 1; fi
steps:
  - run: sbatch -N2 --wrap 'echo began > began; sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -N2 --no-requeue --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: {node: n2, has: [DRAIN]}
    within: 20s
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i %T %Q %r'
    stdout: |
      1 PENDING 0 launch failed requeued held
      2 CANCELLED 1 None
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    idle    idle                                                none
      n2    drain   idle+drain                                          Prolog error
  - run: cat began
    stdout: began
