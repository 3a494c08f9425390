name: The node of a suspended job is not powered down, and if it is set DOWN the job is requeued and held
description: SuspendTime starts when the job is gone.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/up
    SuspendProgram=/down
    SuspendTime=60
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 --wrap 'sleep infinity'
  - run: sbatch -w n2 --wrap 'sleep infinity'
  - await: {job: 2, state: RUNNING}
    within: 30s
  - run: scontrol suspend 1,2
  - advance: 10m
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      n1 idle
      n2 idle
  - run: scancel 1
  - run: scontrol update NodeName=n2 State=DOWN Reason=x
  - await: {node: n1, has: POWERING_DOWN}
    after: 60s
    within: 75s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: 2 PENDING JobHeldAdmin 0
